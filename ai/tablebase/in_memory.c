#include "in_memory.h"

#include "index.h"
#include "solver.h"

typedef struct memory_set {
    table_set set; /* first, so that each converts to the other */
    study_status status;
    solver *solved[ENDING_CODES];
} memory_set;

static int look_up(table_set *set, ending e, const dama_position *position)
{
    const solver *s = ((memory_set *)set)->solved[ending_code(e)];
    return s ? solver_value(s, position) : VALUE_UNKNOWN;
}

/* NULL if memory runs out. */
static memory_set *set_for(solved_endings *solved, const dama_game *game)
{
    memory_set *m = solved->set;
    if (m && m->status != STUDY_NO_MEMORY && m->set.rules.rule_set == dama_game_rule_set(game))
        return m;
    solved_endings_free(solved);
    if (!(m = solved->set = calloc(1, sizeof *m)))
        return NULL;
    m->set = (table_set){ { dama_game_variant(game), dama_game_rule_set(game) }, look_up };
    m->status = rules_study(&m->set.rules, NULL);
    return m->status == STUDY_NO_MEMORY ? NULL : m;
}

static bool is_kept(const solved_endings *solved, const dama_game *game, ending e)
{
    const memory_set *m = solved->set;
    return m && m->set.rules.rule_set == dama_game_rule_set(game) &&
           m->solved[ending_code(rules_table_for(&m->set.rules, e))];
}

bool solve_in_memory(solved_endings *solved, const dama_game *game, ending_sizes most,
                     const dama_threads *threads, prober *result)
{
    ending top = ending_of(&dama_game_turn(game)->position);
    *result = (prober){ 0 };
    if (top.men[DAMA_WHITE] || top.men[DAMA_BLACK] || ending_pieces(top) > DAMA_TABLE_PIECES)
        return true;
    double size = (double)index_size(dama_game_variant(game), top);
    if (size > most.to_use || (size > most.to_solve && !is_kept(solved, game, top)))
        return true;
    memory_set *m = set_for(solved, game);
    if (!m || m->status == STUDY_REFUSED)
        return m != NULL;

    for (int white = 1; white <= top.kings[DAMA_WHITE]; white++) {
        for (int black = 1; black <= top.kings[DAMA_BLACK]; black++) {
            ending e = rules_table_for(&m->set.rules, (ending){ .kings = { white, black } });
            if (m->solved[ending_code(e)])
                continue;
            solver *s = solver_new(&m->set, e, threads, NULL);
            if (!s || !solver_solve(s, NULL)) {
                bool had_memory = s && !solver_lacked_memory(s);
                solver_free(s);
                return had_memory;
            }
            m->solved[ending_code(e)] = s;
        }
    }
    *result = prober_for(&m->set, ending_pieces(top), game);
    return true;
}

void solved_endings_free(solved_endings *solved)
{
    for (int code = 0; solved->set && code < ENDING_CODES; code++)
        solver_free(solved->set->solved[code]);
    free(solved->set);
    *solved = (solved_endings){ 0 };
}
