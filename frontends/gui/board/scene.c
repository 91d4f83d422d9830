#include "scene.h"

#include "shared/text/i18n.h"
#include "shared/text/words.h"

#include "support/array.h"
#include "support/text.h"

void scene_take(scene *s, dama_removal removal, int victim)
{
    if (victim == DAMA_NO_CELL)
        return;
    if (removal == DAMA_REMOVE_AT_ONCE)
        piece_remove(&s->position, victim);
    else
        s->ghosts = dama_set_with(s->ghosts, victim);
}

void scene_lift(scene *s, int cell, point at)
{
    s->flier.shown = piece_on(&s->position, cell, &s->flier.piece);
    s->flier.at = at;
    piece_remove(&s->position, cell);
}

static void add_entry(scene *s, const entry *e, const dama_turn *turn)
{
    piece in_hand;
    piece_on(&s->position, e->route.from, &in_hand);
    piece_remove(&s->position, e->route.from);
    for (int leg = 0; leg < e->route.length; leg++)
        scene_take(s, turn->variant->facts->removal, e->route.legs[leg].victim);
    piece_put(&s->position, dama_route_end(&e->route), in_hand);

    for (int i = 0; i < e->taps.count; i++)
        s->chosen = dama_set_with(s->chosen, e->taps.cells[i]);
    s->ends = entry_ends(e);
    s->stops = entry_stops(e);
    s->must_capture = dama_set_without(s->must_capture, e->route.from);
    s->last_victims = DAMA_EMPTY_SET;
}

scene scene_of_game(const controller *c)
{
    const dama_game *game = controller_game(c);
    const dama_ply *now = dama_game_at(game, dama_game_ply(game));
    scene s = { .position = now->position, .must_capture = controller_must_capture(c) };

    if (dama_game_ply(game) > 0) {
        s.last_move = dama_set_with(dama_set_of(now->move.from), now->move.to);
        s.last_victims = now->move.captured;
    }
    if (controller_entry(c)->taps.count > 0)
        add_entry(&s, controller_entry(c), dama_game_turn(game));
    return s;
}

dama_text scene_describe(const scene *s, const dama_topology *topology, int cell)
{
    const struct {
        dama_set cells;
        const char *remark;
    } marks[] = {
        { s->ghosts, N_("jumped") },
        { s->must_capture, N_("must capture") },
        { s->chosen, N_("chosen") },
        { s->ends, N_("can land here") },
        { dama_set_minus(s->stops, s->ends), N_("on the route") },
        { s->last_move, N_("last move") },
    };
    piece p;
    dama_text text = text_of("%s, %s", topology->square[cell].name,
                             piece_on(&s->position, cell, &p) ? words_for_piece(p) : _("empty"));
    for (size_t i = 0; i < COUNT_OF(marks); i++)
        if (dama_set_has(marks[i].cells, cell))
            text_add(&text, ", %s", _(marks[i].remark));
    return text;
}
