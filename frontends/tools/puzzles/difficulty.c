#include "difficulty.h"

#include "support/memory.h"
#include "support/strbuf.h"

bool panel_open(panel *p, const dama_setup *setup, const dama_variant *variant, dama_error *err)
{
    *p = (panel){ variant };
    for (int number = 1; number < PUZZLE_HARDEST; number++) {
        autofree char *name = strf("%d", number);
        const dama_level *level = dama_setup_level(setup, variant, name, err);
        if (!level)
            return false;
        p->engines[number] = allocated(dama_engine_new(variant, level));
    }
    return true;
}

void panel_free(panel *p)
{
    for (int number = 1; number < PUZZLE_HARDEST; number++)
        dama_engine_free(p->engines[number]);
}

static bool solves(dama_engine *engine, dama_game *game, uint64_t seed)
{
    bool right = true;
    for (size_t ply = 0; right && ply < dama_game_length(game); ply += 2) {
        dama_line line;
        right = dama_game_seek(game, ply) &&
                dama_engine_search(engine, game, &(dama_request){ seed }, &line, NULL) &&
                dama_move_equal(&line.moves[0], &dama_game_at(game, ply + 1)->move);
    }
    return right;
}

int panel_rate(const panel *p, dama_rule_set rule_set, const puzzle *set)
{
    dama_game *game = allocated(dama_game_new(p->variant, rule_set, &set->start));
    for (int ply = 0; ply < set->solution.length; ply++)
        dama_game_play(game, &set->solution.moves[ply], NULL);
    int difficulty = 1;
    for (int number = 1, streak = 0; number < PUZZLE_HARDEST && streak < 2; number++) {
        streak = solves(p->engines[number], game, (uint64_t)number) ? streak + 1 : 0;
        difficulty += !streak;
    }
    dama_game_free(game);
    return difficulty;
}
