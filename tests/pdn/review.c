#include "reading.h"

#include "shared/review/review.h"
#include "shared/review/shot.h"
#include "shared/text/movetext.h"
#include "support/memory.h"
#include "support/text.h"

TestSuite(pdn_review, .fini = finish_reading, .timeout = 60);

/* White's second move lets Black give two men for three. */
#define TRAP "32-28 18-23 37-32 "

static dama_game *game_with(const char *variant, const char *fen, const char *moves)
{
    dama_game *game = game_of(variant_named(variant), DAMA_STANDARD, fen);
    play_moves(game, moves);
    return game;
}

static review *review_of(const dama_game *game, const review_request *request)
{
    dama_level level = *level_named(dama_game_variant(game), "hint");
    level.limits = (dama_limits){ .nodes = 30000 };
    level.hash_megabytes = 1;
    return review_game(game, &level, request, NULL);
}

static dama_text line_text(const dama_game *game, size_t ply, const review_line *line)
{
    const dama_variant *variant = dama_game_variant(game);
    size_t half = ply + (dama_game_at(game, 0)->position.turn != variant->start.turn);
    autofree char *text = movetext_write(variant, &dama_game_at(game, ply)->position, half,
                                         line->moves, (size_t)line->length);
    return text_of("%s", text);
}

static void expect_score_text(int score, const char *expected)
{
    autofree char *text = review_score_text(score);
    cr_expect_str_eq(text, expected);
}

Test(pdn_review, a_shot_that_gains_only_a_king_says_so)
{
    review_move move = { .verdict = REVIEW_MISTAKE,
                         .allowed = { .line.length = 3, .given = 1, .taken = 1, .crowns = true } };
    const char *said = "Mistake. It allows a shot that gives 1 and takes 1. The shot makes a king.";
    autofree char *english = review_describe(&move, false);
    autofree char *translated = review_describe(&move, true);
    cr_expect_str_eq(english, said);
    cr_expect_str_eq(translated, said);
}

Test(pdn_review, a_shot_that_catches_a_king_or_wins_the_game_says_so)
{
    static const char *const rows[][2] = {
        { "W:W32,33,37,41:BK22,23,5", "takes 2. The shot catches 1 king." },
        { "W:W32,33,37,41:B22,23", "takes 2. The shot wins the game." },
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const dama_turn *turn = dama_game_turn(game_with("international", rows[i][0], ""));
        dama_move first = move_of(turn, "32-28");
        autofree char *said =
            review_describe(&(review_move){ .missed = shot_starting_with(turn, &first) }, false);
        expect_contains(said, rows[i][1]);
    }
}

Test(pdn_review, shots_are_sacrifices_that_are_forced_and_pay)
{
    static const struct {
        const char *rule, *variant, *fen, *move;
        int given, taken;
    } rows[] = {
        { "a plain capture", "international", "W:W32:B28,19,5", "32x14", 0, 0 },
        { "a gift", "international", "W:W32,50:B23,5", "32-28", 0, 0 },
        { "an even exchange", "international", "W:W32,37,41,46:B23,5", "32-28", 0, 0 },
        { "a double", "international", "W:W32,33,37,41:B22,23,5", "32-28", 1, 2 },
        { "in straight lines", "turkish", "W:Wb3,c3,c4:Bd5,f3,h7", "c4-d4", 1, 2 },
        { "where losing is the aim", "antidraughts", "W:W32,33,37,41:B22,23,5", "32-28", 0, 0 },
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const dama_turn *turn = dama_game_turn(game_with(rows[i].variant, rows[i].fen, ""));
        dama_move move = move_of(turn, rows[i].move);
        review_shot shot = shot_starting_with(turn, &move);
        cr_expect(shot.given == rows[i].given && shot.taken == rows[i].taken, "%s: %d for %d",
                  rows[i].rule, shot.given, shot.taken);
    }
}

Test(pdn_review, a_shot_is_allowed_and_then_missed)
{
    dama_game *game = game_with("international", NULL, TRAP "12-18");
    review *r = review_of(game, NULL);
    cr_expect(!review_is_notable(&r->moves[0]) && !review_is_notable(&r->moves[1]));
    cr_expect(r->moves[2].verdict == REVIEW_BLUNDER && r->moves[2].better.length);
    cr_expect(r->moves[3].verdict == REVIEW_BLUNDER && review_better_is_shot(&r->moves[3]));
    expect_contains(line_text(game, 3, &r->moves[2].allowed.line).text, "2... 23-29 3. ");
    expect_contains(line_text(game, 3, &r->moves[3].missed.line).text, "28x17 19x26");
    cr_expect(review_point_at(r, 3).score < -100 && review_point_at(r, 3).chances < 0.3);
    cr_expect(r->counts[DAMA_WHITE][REVIEW_BLUNDER] == 1 &&
              r->counts[DAMA_BLACK][REVIEW_GOOD] == 1);
    free(r);
}

Test(pdn_review, a_shot_that_is_played_is_blamed_on_one_move)
{
    dama_game *game =
        game_with("international", NULL, TRAP "23-29 33x24 20x29 34x23 17-22 28x17 19x26");
    review *r = review_of(game, NULL);
    for (size_t ply = 0; ply < r->plies; ply++)
        cr_expect_eq(review_is_notable(&r->moves[ply]), ply == 2, "ply %zu", ply);
    free(r);
}

Test(pdn_review, a_man_matters_little_in_a_game_that_is_won)
{
    review *r = review_of(game_with("international", "W:W31-50:B1-5,23", "32-28"), NULL);
    cr_expect_eq(r->moves[0].verdict, REVIEW_GOOD);
    free(r);
    cr_expect_lt(review_chances(1500) - review_chances(500), 0.01);
    cr_expect_float_eq(review_chances(0), 0.5, 1e-9);
}

Test(pdn_review, scores_are_shown_in_men)
{
    expect_score_text(-5, "-0.05");
    expect_score_text(DAMA_WIN - 7, "#+4");
    expect_score_text(-24000, "#-");
}

Test(pdn_review, the_last_point_is_the_boards)
{
    review *r = review_of(game_with("turkish", "B:Wd4:Bd5", "d5xd3"), NULL);
    cr_expect(review_point_at(r, 1).score == -DAMA_WIN &&
              review_point_at(r, 0).score == 1 - DAMA_WIN);
    free(r);

    dama_game *game = game_with("turkish", NULL, "e3-e4");
    dama_game_conclude(game, dama_win_for(DAMA_WHITE, DAMA_RESIGNATION));
    r = review_of(game, NULL);
    cr_expect_lt(abs(review_point_at(r, 1).score), 100);
    free(r);
}

static void note_progress(void *done, size_t now, size_t total)
{
    cr_expect(now == ++*(size_t *)done && total == 5);
}

static bool after_two(void *done)
{
    return *(size_t *)done == 2;
}

Test(pdn_review, shows_progress_and_can_be_stopped)
{
    size_t done = 0;
    review_request request = { 0, after_two, note_progress, &done };
    cr_expect_null(review_of(game_with("international", NULL, TRAP "12-18"), &request));
    cr_expect_eq(done, 2);
}

static game_tree *reviewed(const char *text, const review *r)
{
    game_tree *tree = pdn_parse(text, shipped_setup(), NULL, NULL);
    review_annotate(r, tree, NULL, false);
    return tree;
}

Test(pdn_review, annotates_a_tree_and_replaces_only_its_own_notes)
{
    review *r = review_of(game_with("international", NULL, TRAP "12-18"), NULL);
    game_tree *tree = reviewed("32-28 {mine} 18-23 37-32 12-18!? (13-18)", r);
    dama_text once = moves_of(tree);
    expect_contains(once.text, "1. 32-28 {mine} {[%eval ");
    expect_contains(once.text, "2. 37-32?? {");
    expect_contains(once.text,
                    "Blunder. It allows a shot that gives 2 and takes 3. The shot wins 1 man.}");
    expect_contains(once.text, "12-18!? {");
    expect_contains(once.text, "(2... 13-18)");

    game_tree *again = reviewed(once.text, r);
    cr_expect_str_eq(moves_of(again).text, once.text);
    free(r);
    tree_free(tree);
    tree_free(again);
}

Test(pdn_review, what_is_restored_from_a_file_is_what_was_saved)
{
    review *r = review_of(game_with("international", NULL, TRAP "12-18"), NULL);
    game_tree *tree = reviewed(TRAP "12-18!", r);
    game_tree *read = pdn_parse(moves_of(tree).text, shipped_setup(), NULL, NULL);
    review *again = review_restore(read);
    cr_assert(again && again->plies == r->plies && again->start.score == r->start.score);
    cr_expect_arr_eq(again->counts, r->counts, sizeof r->counts);
    for (size_t i = 0; i < r->plies; i++) {
        autofree char *saved = review_describe(&r->moves[i], false);
        autofree char *restored = review_describe(&again->moves[i], false);
        cr_expect_str_eq(restored, saved);
        cr_expect_eq(again->moves[i].after.score, r->moves[i].after.score);
        cr_expect(dama_move_equal(again->moves[i].better.moves, r->moves[i].better.moves));
        if (!review_better_is_shot(&r->moves[i]))
            cr_expect_eq(again->moves[i].better.length, r->moves[i].better.length);
    }
    free(r);
    free(again);
    tree_free(tree);
    tree_free(read);
}

static void add_a_move(game_tree *tree, node *n)
{
    dama_game *game = tree_game(tree, n);
    tree_add(tree, n, dama_game_turn(game)->legal.moves);
    dama_game_free(game);
}

Test(pdn_review, a_line_that_was_touched_stays_and_is_not_added_again)
{
    enum {
        NOTHING,
        NOTE,
        MARK,
        LONGER,
        BRANCH,
        SHORTER,
        CHANGES
    };
    review *r = review_of(game_with("international", NULL, TRAP), NULL);
    for (int change = NOTHING; change < CHANGES; change++) {
        game_tree *tree = reviewed(TRAP, r);
        node *first = tree->end->sibling, *last = first;
        while (last->child)
            last = last->child;
        size_t id = first->id;
        if (change == NOTE)
            notes_add(&last->after, NOTE_COMMENT, "mine");
        else if (change == MARK)
            last->mark[0] = '!';
        else if (change == SHORTER)
            tree_cut(tree, last);
        else if (change != NOTHING)
            add_a_move(tree, change == LONGER ? last : first);

        review_annotate(r, tree, NULL, false);
        cr_expect_eq(tree_find(tree, id) != NULL, change != NOTHING, "change %d", change);
        cr_expect_eq(tree->end->sibling->sibling != NULL, change == SHORTER, "change %d", change);
        tree_free(tree);
    }
    free(r);
}

Test(pdn_review, words_that_were_added_to_its_comment_stay)
{
    review *r = review_of(game_with("international", NULL, TRAP), NULL);
    game_tree *tree = reviewed("[GameType \"20\"] 33-29 /FEN \"W:W31-50:B1-20\"/ " TRAP, r);
    note *n = tree->end->after.items;
    char *longer = strf("%s I was tired.", n->text);
    free(n->text);
    n->text = longer;
    review_annotate(r, tree, NULL, false);
    expect_contains(moves_of(tree).text, "I was tired.} {[%eval");
    cr_expect_eq(tree->root->child->after.count, 0);
    tree_free(tree);
    free(r);
}
