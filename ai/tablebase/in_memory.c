#include "in_memory.h"

#include "index.h"
#include "solver.h"

#include "support/array.h"

typedef struct memory_set {
    table_set set; /* first, so that each converts to the other */
    solver *solved[DAMA_TABLE_PIECES][DAMA_TABLE_PIECES]; /* by each side's kings */
} memory_set;

static solver **slot_of(memory_set *m, ending e)
{
    return &m->solved[e.kings[DAMA_WHITE]][e.kings[DAMA_BLACK]];
}

static int look_up(table_set *set, ending e, const dama_position *position)
{
    const solver *s =
        e.men[DAMA_WHITE] || e.men[DAMA_BLACK] ? NULL : *slot_of((memory_set *)set, e);
    return s ? solver_value(s, position) : VALUE_UNKNOWN;
}

/* Leaves `*m` NULL if the variant can have no tables. False if memory runs out. */
static bool make_set(memory_set **m, const dama_game *game)
{
    table_rules rules = { dama_game_variant(game), dama_game_rule_set(game) };
    study_status status = rules_study(&rules, NULL);
    if (status == STUDY_DONE && (*m = calloc(1, sizeof **m)))
        (*m)->set = (table_set){ rules, look_up };
    return *m || status == STUDY_REFUSED;
}

/* Leaves the ending's slot empty if it cannot be solved. False if memory runs out. */
static bool add_table(memory_set *m, ending e, const dama_threads *threads)
{
    solver *s = solver_new(&m->set, e, threads);
    bool proven = false;
    if (!s)
        return false;
    while (!proven && solver_solve(s, NULL) && solver_verify(s, &proven, NULL))
        continue;
    if (proven)
        *slot_of(m, e) = s;
    else
        solver_free(s);
    return true;
}

bool solve_in_memory(solved_endings *solved, const dama_game *game, uint64_t most_positions,
                     const dama_threads *threads, prober *result)
{
    memory_set **m = &solved->sets[dama_game_rule_set(game)];
    ending top = ending_of(&dama_game_turn(game)->position);
    *result = (prober){ 0 };
    if (top.men[DAMA_WHITE] || top.men[DAMA_BLACK] || ending_pieces(top) > DAMA_TABLE_PIECES ||
        index_size(dama_game_variant(game), top) > most_positions)
        return true;
    if (!*m && !make_set(m, game))
        return false;

    for (int white = 1; *m && white <= top.kings[DAMA_WHITE]; white++) {
        for (int black = 1; black <= top.kings[DAMA_BLACK]; black++) {
            ending e = { .kings = { white, black } };
            e = rules_swap(&(*m)->set.rules, e) ? ending_swapped(e) : e;
            if (!*slot_of(*m, e) && !add_table(*m, e, threads))
                return false;
            if (!*slot_of(*m, e))
                return true;
        }
    }
    if (*m)
        *result = prober_for(&(*m)->set, ending_pieces(top), game);
    return true;
}

void solved_endings_free(solved_endings *solved)
{
    for (memory_set **m = solved->sets; m < solved->sets + COUNT_OF(solved->sets); m++) {
        for (int white = 0; *m && white < DAMA_TABLE_PIECES; white++)
            for (int black = 0; black < DAMA_TABLE_PIECES; black++)
                solver_free((*m)->solved[white][black]);
        free(*m);
    }
}
