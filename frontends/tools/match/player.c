#include "player.h"

#include "support/clock.h"

#include <stdlib.h>
#include <string.h>

bool entrant_read(entrant *e, const char *name, const task *t, const dama_variant *variant)
{
    /* The last has no prefix, and so takes any name. */
    static const player_kind *const kinds[] = { &hub_kind, &dxp_client_kind, &dxp_server_kind,
                                                &level_kind };
    const player_kind *const *kind = kinds;
    while (strncmp(name, (*kind)->prefix, strlen((*kind)->prefix)) != 0)
        kind++;
    *e = (entrant){ name, *kind };
    return e->kind->enter(e, name + strlen(e->kind->prefix), t, variant);
}

player *player_new(const match_terms *terms, int index)
{
    const entrant *e = &terms->entrants[index];
    player *p = calloc(1, e->kind->size);
    if (p)
        *p = (player){ e, terms };
    return p;
}

void player_free(player *p)
{
    if (p && p->entrant->kind->leave)
        p->entrant->kind->leave(p);
    free(p);
}

wait_limit player_wait(const player *p, double seconds)
{
    return (wait_limit){ clock_now() + seconds + p->terms->patience, p->terms->interrupted };
}
