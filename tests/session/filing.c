#include "table.h"

#include "controller/filing.h"

#include <signal.h>
#include <sys/resource.h>

TestSuite(controller_filing, .fini = table_close, .timeout = 60);

static table *keeping(const char *words, time_control time)
{
    table *t = table_open(words, NULL, NULL);
    choices next = controller_next_game(t->c);
    next.time = time;
    controller_autosave(t->c);
    cr_assert(controller_start(t->c, &next, NULL));
    return t;
}

static void take(table *t, bool succeeded, found_game *found)
{
    choices usual = controller_next_game(t->c);
    cr_assert(succeeded && controller_open(t->c, found, &usual, NULL, &t->err), "%s",
              t->err.message);
    found_game_free(found);
}

/* As the next run of the program would. */
static table *resumed(void)
{
    found_game found;
    table *t = keeping("", (time_control){ 0 });
    take(t, find_unfinished(&found, &(pdn_options){ t->launch.setup }, &t->err), &found);
    return t;
}

static table *opened(const char *text)
{
    found_game found;
    table *t = keeping("", (time_control){ 0 });
    dama_text path = scratch_file("game.pdn", text);
    take(t, find_in_file(&found, path.text, 1, &(pdn_options){ t->launch.setup }, &t->err), &found);
    return t;
}

static size_t kept(void)
{
    shelf s;
    cr_assert(shelf_list(&s, NULL));
    size_t count = s.count;
    shelf_list_free(&s);
    return count;
}

static dama_text pdn_of(const table *t)
{
    char *text = controller_pdn(t->c);
    dama_text copy = text_of("%s", text);
    free(text);
    return copy;
}

Test(controller_filing, the_clocks_come_back_for_every_ply)
{
    table *t = keeping("friend", (time_control){ 60, 2 });
    table_play(t, "32-28");
    t->now += 10.5;
    table_play(t, "18-23");
    t->now += 7;

    t = resumed();
    cr_expect_eq(controller_choices(t->c)->time.increment, 2);
    cr_expect(controller_clock_runs(t->c));
    cr_expect_eq(controller_time_left(t->c, DAMA_WHITE), 55);
    cr_expect_eq(controller_time_left(t->c, DAMA_BLACK), 51.5);
    cr_assert(table_act(t, ACTION_UNDO));
    cr_expect_eq(controller_time_left(t->c, DAMA_WHITE), 62);
    cr_expect_eq(controller_time_left(t->c, DAMA_BLACK), 60);
}

Test(controller_filing, the_players_come_back_and_the_computer_takes_its_turn)
{
    table *t = keeping("turkish black tournament", (time_control){ 0 });
    table_settle(t);
    cr_expect_eq(kept(), 0, "the computer's first move is not worth a file");
    cr_assert(controller_act(t->c, ACTION_LEVEL, "medium", NULL));
    table_play(t, "a6-a5");

    t = resumed();
    const choices *chosen = controller_choices(t->c);
    cr_expect_str_eq(chosen->level->name, "medium");
    cr_expect(chosen->side == DAMA_BLACK && chosen->rule_set == DAMA_TOURNAMENT);
    table_settle(t);
    cr_expect_eq(table_ply(t), 3);
    cr_expect_eq(kept(), 1);
}

Test(controller_filing, undone_moves_can_be_redone_but_are_not_shared)
{
    table *t = keeping("friend", (time_control){ 0 });
    table_play(t, "32-28 18-23 37-32");
    table_act(t, ACTION_UNDO);
    table_act(t, ACTION_TRY);
    table_play(t, "38-32 12-18");

    t = resumed();
    cr_expect_eq(table_ply(t), 2);
    expect_contains(pdn_of(t).text, "1. 32-28 18-23 *");
    cr_assert(table_act(t, ACTION_REDO));
    cr_expect_str_eq(table_moves(t).text, "1. 32-28 18-23 2. 37-32");
}

Test(controller_filing, a_file_that_cannot_grow_keeps_what_it_had)
{
    struct rlimit limit;
    table *t = keeping("friend", (time_control){ 0 });
    table_play(t, "32-28");
    signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &limit);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){ 50, limit.rlim_max });
    table_play(t, "18-23 37-32");
    bool would_lose = controller_would_lose(t->c);
    int warnings = t->seen[EVENT_WARNING];
    table_close();
    setrlimit(RLIMIT_FSIZE, &limit);

    cr_expect(would_lose);
    cr_expect_eq(warnings, 1);
    cr_expect_str_eq(table_moves(resumed()).text, "1. 32-28");
}

Test(controller_filing, someone_elses_game_is_only_kept_once_it_is_played_on)
{
    table *t = opened(
        "[White \"Ayşe\"] [GameType \"20\"] 1. 32-28?! {[%clk 1:00] Bold.} (1. 31-27) 18-23 2-0");
    cr_expect_str_eq(controller_player_name(t->c, DAMA_WHITE).text, "Ayşe");
    cr_expect_not(controller_next_game(t->c).against_friend);
    cr_assert(table_act(t, ACTION_UNDO) && table_act(t, ACTION_UNDO) &&
              table_act(t, ACTION_RELOAD));
    char *comment = controller_comment(t->c);
    cr_expect_str_eq(comment, "Bold.");
    free(comment);
    cr_expect_str_eq(controller_alternative(t->c, 0).text, "1. 31-27");
    cr_expect_str_eq(controller_mark(t->c, 1), "?!");
    cr_expect_eq(kept(), 0);

    table_play(t, "20-25");
    cr_expect_eq(kept(), 1);
    expect_contains(pdn_of(t).text, "18-23");
    cr_expect_null(strstr(pdn_of(t).text, "Dama"));
}

Test(controller_filing, picking_the_game_on_the_board_makes_no_copy_of_it)
{
    catalogue games;
    found_game found;
    table *t = keeping("friend", (time_control){ 0 });
    table_play(t, "32-28");
    cr_assert(catalogue_of_shelf(&games, t->launch.setup, NULL));
    take(t, catalogue_find(&games, 0, &found, &t->err), &found);
    catalogue_free(&games);
    table_play(t, "18-23");
    cr_expect_str_eq(t->messages.text, "That is the game on the board.;");
    cr_expect_eq(kept(), 1);
}

Test(controller_filing, tags_that_make_no_sense_are_passed_over)
{
    table *t = opened("[GameType \"20\"] [DamaVersion \"7\"] [DamaOpponent \"computer\"] "
                      "[DamaLevel \"gone\"] [DamaUndone \"99\"] [DamaTime \"60 -5\"] "
                      "[DamaClocks \"x\"] [DamaTimeUsed \"1e999\"] 1. 32-28 18-23 *");
    expect_contains(t->messages.text, "no level 'gone'");
    cr_expect_eq(table_ply(t), 2);
    cr_expect_eq(controller_choices(t->c)->time.increment, 0);
    cr_expect_eq(controller_time_left(t->c, DAMA_BLACK), 60);
}

Test(controller_filing, without_a_version_no_other_tag_of_ours_counts)
{
    table *t = opened("[GameType \"20\"] [DamaUndone \"1\"] [DamaTime \"60 1\"] 1. 32-28 18-23 *");
    cr_expect_eq(table_ply(t), 2);
    cr_expect_eq(controller_choices(t->c)->time.seconds, 0);
}

Test(controller_filing, a_damaged_file_on_the_shelf_hides_no_other)
{
    table *t = keeping("friend", (time_control){ 0 });
    table_play(t, "32-28");
    dama_text folder, damaged;
    cr_assert(shelf_make(&folder, NULL));
    damaged = text_of("%s/zz.pdn", folder.text);
    cr_assert_eq(
        rename(scratch_file("zz.pdn", "[GameType \"20\"] 1. 32-28 1-2").text, damaged.text), 0);

    t = resumed();
    cr_expect_eq(table_ply(t), 1);
    expect_contains(t->messages.text, "zz.pdn");

    catalogue games;
    saving job;
    cr_assert(catalogue_of_shelf(&games, t->launch.setup, NULL));
    cr_expect_eq(games.listing.count, 2);
    catalogue_free(&games);
    cr_expect_not(controller_begin_saving(t->c, damaged.text, &job, NULL));
}

static void expect_comment(const table *t, const char *expected)
{
    char *comment = controller_comment(t->c);
    cr_expect_str_eq(comment, expected);
    free(comment);
}

Test(controller_filing, the_variations_of_a_file_are_followed_with_their_comments)
{
    table *t = opened("{Intro} 1. 32-28 (a remark) (1. 1-2) (1. 31-27 {One} 20-25) "
                      "({Or} 1. 31-27 {Two} 19-23 (1... 17-21 {Inner} 2. 37-31)) 18-23 2-0");
    dama_text before = pdn_of(t);
    cr_expect_not(controller_can(t->c, ACTION_FOLLOW) || table_act(t, ACTION_FOLLOW));
    cr_assert(table_act(t, ACTION_BACK));
    expect_comment(t, "a remark (1. 1-2)");
    cr_expect_not(controller_follow(t->c, 2, NULL));

    cr_assert(controller_follow(t->c, 1, NULL));
    expect_comment(t, "Or Two");
    cr_assert(table_act(t, ACTION_FORWARD) && table_act(t, ACTION_FOLLOW));
    expect_comment(t, "Inner");
    cr_expect_str_eq(table_moves(t).text, "1. 31-27 17-21 2. 37-31");

    cr_assert(table_act(t, ACTION_RETURN));
    cr_expect_eq(table_ply(t), 1);
    cr_expect_str_eq(pdn_of(t).text, before.text);
    cr_expect_eq(kept(), 0);
}
