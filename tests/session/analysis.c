#include "table.h"

#include "controller/verdicts.h"
#include "shared/text/movetext.h"

#include <dama/private/turn.h>

TestSuite(controller_analysis, .fini = table_close, .timeout = 60);

static const analysis *settled(table *t)
{
    table_settle(t);
    const analysis *found = controller_analysis(t->c);
    cr_assert_not_null(found);
    return found;
}

Test(controller_analysis, it_gives_different_legal_moves_with_the_best_first)
{
    table *t = table_open("friend", NULL, NULL);
    cr_expect_null(controller_analysis(t->c));
    controller_analyse(t->c, 0);

    const char *moves[] = { "32-28", "18-23", "37-32", "12-18", "" };
    for (size_t i = 0; i < COUNT_OF(moves); i++) {
        const analysis *found = settled(t);
        cr_assert_eq(found->count, ANALYSIS_LINES);
        for (size_t a = 0; a < found->count; a++) {
            cr_expect(
                dama_turn_allows(dama_game_turn(controller_game(t->c)), found->lines[a].moves));
            for (size_t b = 0; b < a; b++) {
                cr_expect_not(dama_move_equal(found->lines[a].moves, found->lines[b].moves));
                cr_expect_geq(found->lines[b].score, found->lines[a].score);
            }
        }
        table_play(t, moves[i]);
    }
}

Test(controller_analysis, an_old_answer_is_never_shown_for_a_new_position)
{
    table *t = table_open("friend", NULL, NULL);
    controller_analyse(t->c, 3600);
    while (controller_analysis(t->c)->count == 0) {
        sem_wait(&t->woken);
        controller_poll(t->c);
    }
    cr_expect(controller_analysis(t->c)->running, "lines come while it is still searching");
    table_play(t, "32-28");
    cr_expect_eq(controller_analysis(t->c)->count, 0);
    cr_expect(table_act(t, ACTION_RELOAD));
    controller_hurry(t->c);
    cr_expect_gt(settled(t)->count, 0);
}

Test(controller_analysis, it_rests_while_the_computer_plays_and_once_the_game_is_over)
{
    table *t = table_open("endless", NULL, NULL);
    controller_analyse(t->c, 0);
    table_play(t, "32-28");
    cr_expect_not(controller_analysis(t->c)->running);
    cr_assert(table_act(t, ACTION_RESIGN));
    cr_expect_eq(settled(t)->count, 0);
    cr_assert(table_act(t, ACTION_BACK));
    cr_expect_eq(settled(t)->count, ANALYSIS_LINES);
}

Test(controller_analysis, an_only_move_is_one_line_and_is_numbered)
{
    table *t = table_open("friend", "B:W28:B23", NULL);
    controller_analyse(t->c, 0);
    const analysis *found = settled(t);
    cr_assert_eq(found->count, 1);
    cr_expect_str_eq(record_write_line(controller_game(t->c), 0, found->lines[0].moves, 1, 80).text,
                     "1... 23x32");
    cr_expect_eq(white_share(found->lines[0].score, DAMA_BLACK), 0);
}

Test(controller_analysis, scores_and_proofs_in_words)
{
    static const struct {
        dama_side mover;
        int score;
        dama_verdict verdict;
        const char *line, *position;
    } rows[] = {
        { DAMA_WHITE, 0, DAMA_UNSOLVED, "0.00", "The position is level" },
        { DAMA_BLACK, 35, DAMA_UNSOLVED, "-0.35", "Black is slightly better" },
        { DAMA_BLACK, -100, DAMA_UNSOLVED, "+1.00", "White is better" },
        { DAMA_WHITE, -300, DAMA_UNSOLVED, "-3.00", "Black is winning" },
        { DAMA_BLACK, DAMA_WIN - 5, DAMA_UNSOLVED, "Win in 3", "Black can force a win" },
        { DAMA_WHITE, 4 - DAMA_WIN, DAMA_LOST, "Loss in 2", "Solved: won for Black" },
        { DAMA_WHITE, 24990, DAMA_WON, "Won", "Solved: won for White" },
        { DAMA_BLACK, -24990, DAMA_LOST, "Lost", "Solved: won for White" },
        { DAMA_BLACK, 0, DAMA_DRAWN, "Drawn", "Solved: drawn" },
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        dama_line line = { .score = rows[i].score, .verdict = rows[i].verdict };
        cr_expect_str_eq(verdict_on_line(&line, rows[i].mover).text, rows[i].line);
        cr_expect_str_eq(verdict_on_position(&line, rows[i].mover).text, rows[i].position);
    }
}

Test(controller_analysis, a_hint_level_for_another_variant_is_refused_and_the_game_goes_on)
{
    table *t = table_open("", NULL,
                          "dama.level('quick', { weights = { file = '" SOURCE_DIR
                          "/variants/turkish/turkish.weights' } })");
    table_play(t, "32-28");
    table_settle(t);
    cr_expect_eq(table_ply(t), 2);

    cr_expect_not(table_act(t, ACTION_HINT) || table_act(t, ACTION_DRAW) ||
                  controller_start_review(t->c, &t->err));
    expect_contains(t->err.message, "turkish");
    controller_analyse(t->c, 0);
    cr_expect_null(controller_analysis(t->c));
    expect_contains(t->last[EVENT_ERROR].text, "turkish");
}
