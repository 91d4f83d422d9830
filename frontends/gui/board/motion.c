#include "motion.h"

#include <adwaita.h>
#include <math.h>

enum {
    MILLISECONDS_PER_LEG = 260,
    MOST_MILLISECONDS = 2000
};

unsigned motion_milliseconds(const motion *m)
{
    return (unsigned)MIN(MOST_MILLISECONDS,
                         MILLISECONDS_PER_LEG * (m->route.length - m->first_leg));
}

static double distance(point a, point b)
{
    return hypot(a.x - b.x, a.y - b.y);
}

void motion_apply(const motion *m, const geometry *g, double legs, scene *s)
{
    int done = MIN((int)legs, m->route.length - 1);
    dama_leg leg = m->route.legs[done];
    double share = adw_easing_ease(ADW_EASE_IN_OUT_SINE, legs - done);
    point from = geometry_centre(g, done ? m->route.legs[done - 1].to : m->route.from);
    point to = geometry_centre(g, leg.to);
    point at = { adw_lerp(from.x, to.x, share), adw_lerp(from.y, to.y, share) };

    *s = (scene){ .position = m->before,
                  .bottom = s->bottom,
                  .coordinates = s->coordinates,
                  .last_move = s->last_move,
                  .chosen = s->chosen };
    scene_lift(s, m->route.from, at);
    for (int i = 0; i < done; i++)
        scene_take(s, m->removal, m->route.legs[i].victim);
    if (leg.victim != DAMA_NO_CELL &&
        distance(from, at) >= distance(from, geometry_centre(g, leg.victim)))
        scene_take(s, m->removal, leg.victim);
}
