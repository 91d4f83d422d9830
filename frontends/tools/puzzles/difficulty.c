#include "difficulty.h"

#include "support/memory.h"
#include "support/strbuf.h"

#include <dama/private/variant.h>

enum {
    TRIES = 3,          /* for each level, since what it overlooks is a matter of chance */
    ENOUGH = 2 * TRIES, /* successes in a row, after which no higher level is asked */
    FEWEST_NODES = 24
};

/* The top levels search far enough to solve any puzzle, and would leave the top of the scale
 * empty. So a level's search may be only a third larger than that of the one below. */
bool panel_open(panel *p, const dama_setup *setup, const dama_variant *variant, dama_error *err)
{
    *p = (panel){ variant };
    uint64_t most = FEWEST_NODES;
    for (int number = 1; number < PUZZLE_HARDEST; number++, most += most / 3) {
        autofree char *name = strf("%d", number);
        const dama_level *found = dama_setup_level(setup, variant, name, err);
        if (!found)
            return false;
        dama_level level = *found;
        if (level.limits.nodes && level.limits.nodes < most)
            most = level.limits.nodes;
        level.limits = (dama_limits){ level.limits.depth, most };
        level.threads = 1;
        level.book = NULL;
        level.tablebase = NULL;
        p->engines[number] = allocated(dama_engine_new(variant, &level));
    }
    return true;
}

void panel_free(panel *p)
{
    for (int number = 1; number < PUZZLE_HARDEST; number++)
        dama_engine_free(p->engines[number]);
}

/* `game` holds the solution. */
static bool solves(dama_engine *engine, dama_game *game, uint64_t seed)
{
    bool right = true;
    for (size_t ply = 0; right && ply < dama_game_length(game); ply += 2) {
        dama_line line;
        bool moved = dama_game_seek(game, ply) &&
                     dama_engine_search(engine, game, &(dama_request){ seed }, &line, NULL);
        if (!moved && dama_variant_is_sound(dama_game_variant(game), NULL))
            allocated(NULL);
        right = moved && dama_move_equal(&line.moves[0], &dama_game_at(game, ply + 1)->move);
    }
    return right;
}

int panel_rate(const panel *p, dama_rule_set rule_set, const puzzle *set)
{
    dama_game *game = allocated(dama_game_new(p->variant, rule_set, &set->start));
    for (int ply = 0; ply < set->solution.length; ply++)
        if (!dama_game_play(game, &set->solution.moves[ply], NULL))
            allocated(NULL);

    int failures = 0;
    for (int try = TRIES, streak = 0; try < TRIES * PUZZLE_HARDEST && streak < ENOUGH; try++) {
        streak = solves(p->engines[try / TRIES], game, (uint64_t)try) ? streak + 1 : 0;
        failures += !streak;
    }
    dama_game_free(game);
    return 1 + (failures + TRIES / 2) / TRIES;
}
