#include "in_memory.h"

#include "index.h"
#include "solver.h"

/* Leaves `cache` NULL if the variant can have no tables. False if memory runs out. */
static bool make_cache(table_cache **cache, const dama_game *game)
{
    table_rules rules = { dama_game_variant(game), dama_game_rule_set(game) };
    study_status status = rules_study(&rules, NULL);
    if (status == STUDY_DONE && (*cache = calloc(1, sizeof **cache))) {
        (*cache)->rules = rules;
        pthread_mutex_init(&(*cache)->lock, NULL);
    }
    return *cache || status == STUDY_REFUSED;
}

/* Leaves the ending's slot empty if it cannot be solved. False if memory runs out. */
static bool add_table(table_cache *cache, ending e, const dama_threads *threads)
{
    solver *s = solver_new(cache, e, threads);
    bool proven = false, has_memory = s;
    while (s && !proven && solver_solve(s, NULL) && solver_verify(s, &proven, NULL))
        continue;
    if (proven)
        has_memory = (cache->slots[ending_code(e)].table =
                          table_file_of(&cache->rules, e, solver_values(s)));
    solver_free(s);
    return has_memory;
}

bool solve_in_memory(solved_endings *solved, const dama_game *game, uint64_t most_positions,
                     const dama_threads *threads, prober *result)
{
    table_cache **cache = &solved->caches[dama_game_rule_set(game)];
    ending top = ending_of(&dama_game_turn(game)->position);
    *result = (prober){ 0 };
    if (top.men[DAMA_WHITE] || top.men[DAMA_BLACK] || ending_pieces(top) > DAMA_TABLE_PIECES ||
        index_size(dama_game_variant(game), top) > most_positions)
        return true;
    if (!*cache && !make_cache(cache, game))
        return false;

    for (int white = 1; *cache && white <= top.kings[DAMA_WHITE]; white++) {
        for (int black = 1; black <= top.kings[DAMA_BLACK]; black++) {
            ending e = { .kings = { white, black } };
            e = rules_swap(&(*cache)->rules, e) ? ending_swapped(e) : e;
            if (!cache_table(*cache, e) && !add_table(*cache, e, threads))
                return false;
            if (!cache_table(*cache, e))
                return true;
        }
    }
    if (*cache)
        *result = prober_for(*cache, ending_pieces(top), game);
    return true;
}

void solved_endings_free(solved_endings *solved)
{
    for (int i = 0; i < RULE_SETS; i++)
        cache_free(solved->caches[i]);
}
