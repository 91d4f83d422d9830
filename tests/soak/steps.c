/* What the soak's player does. A step only waits for the computer if it says so. */
#include "soak.h"

#include "controller/editing.h"

#include <dama/fen.h>

static const char *any_level(soak *s)
{
    static const char *const names[] = { "easy",     "random", "brief",  "medium",
                                         "threaded", "timed",  "endless" };
    return names[roll(s, COUNT_OF(names))];
}

/* Few pieces, some of them kings, so that games come to an end and draws are offered. */
static dama_position any_ending(soak *s, const dama_variant *variant)
{
    const dama_topology *topology = variant->topology;
    dama_position position = { .turn = (dama_side)roll(s, 2) };
    for (size_t pieces = 2 + roll(s, 9); pieces > 0; pieces--)
        piece_put(&position, topology->order[roll(s, (size_t)topology->count)],
                  (piece){ (dama_side)(pieces % 2), roll(s, 3) == 0 });
    return position;
}

void start_game(soak *s)
{
    const dama_setup *setup = controller_setup(s->c);
    dama_error err = { "" };
    choices next = { .variant = dama_setup_variant(setup, s->variant, &err) };
    require(next.variant, "%s", err.message);

    next.level = dama_setup_level(setup, next.variant, any_level(s), NULL);
    next.rule_set = (dama_rule_set)roll(s, 2);
    next.against_friend = roll(s, 5) == 0;
    next.side = (dama_side)roll(s, 2);
    next.start = roll(s, 2) ? next.variant->start : any_ending(s, next.variant);
    next.time = roll(s, 3) ? (time_control){ 0 } : (time_control){ 60, 1 };
    next.seed = random_next(&s->random);
    require(controller_start(s->c, &next, &err), "cannot start: %s", err.message);
}

static void require_clean_refusal(const soak *s, sight before, const dama_error *err)
{
    require(err->message[0], "a refusal gave no reason");
    require(same_sight(before, sight_of(s->c)), "the game changed in spite of: %s", err->message);
}

static void act(soak *s, action which, const char *arguments)
{
    sight before = sight_of(s->c);
    bool offered = controller_can(s->c, which);
    dama_error err = { "" };
    bool done = controller_act(s->c, which, arguments, &err);
    require(done == offered, "%s was %s", action_names()[which],
            done ? "done, though not on offer" : err.message);
    if (!done)
        require_clean_refusal(s, before, &err);
}

#define ACT_ON_ONE_OF(s, ...) \
    act(s, (action[]){ __VA_ARGS__ }[roll(s, COUNT_OF(((action[]){ __VA_ARGS__ })))], "")

static void move(soak *s)
{
    const dama_move_list *legal = &dama_game_turn(controller_game(s->c))->legal;
    if (!legal->count)
        return;

    bool may = controller_may_move(s->c, NULL);
    bool in_time =
        !controller_clock_runs(s->c) || controller_time_left(s->c, side_to_move(s->c)) > 0;
    uint64_t before = fingerprint_of(real_game(s->c));
    dama_error err = { "" };
    bool played = controller_play(s->c, &legal->moves[roll(s, legal->count)], NULL, &err);
    require(!in_time || played == may, "a move was %s",
            played ? "played out of turn" : err.message);
    require(!played || fingerprint_of(real_game(s->c)) == before || controller_is_kept(s->c) ||
                dama_game_length(real_game(s->c)) <= 1,
            "a move was not saved");
}

/* Mostly a square that leads somewhere. */
static int any_square(soak *s)
{
    const dama_turn *turn = dama_game_turn(controller_game(s->c));
    const entry *e = controller_entry(s->c);
    dama_set cells = dama_set_or(entry_stops(e), entry_ends(e));
    for (size_t i = 0; !e->count && i < turn->legal.count; i++)
        cells = dama_set_with(cells, turn->legal.moves[i].from);
    if (!dama_set_any(cells) || roll(s, 5) == 0)
        cells = turn->variant->topology->cells;
    for (size_t skipped = roll(s, (size_t)dama_set_count(cells)); skipped > 0; skipped--)
        dama_set_pop(&cells);
    return dama_set_first(cells);
}

static void tap(soak *s)
{
    for (size_t taps = 1 + roll(s, 3); taps > 0; taps--)
        controller_tap(s->c, any_square(s), NULL);
    if (roll(s, 5) == 0)
        controller_untap(s->c);
}

static void poll_now(soak *s)
{
    controller_poll(s->c);
}

static void hurry(soak *s)
{
    controller_hurry(s->c);
}

static void await_all(soak *s)
{
    while (controller_is_busy(s->c)) {
        if (s->c->job == JOB_MOVE && strcmp(controller_choices(s->c)->level->name, "endless") == 0)
            thinker_hurry(&s->c->thinker);
        sem_wait(&s->woken);
        controller_poll(s->c);
    }
}

static void play_on(soak *s)
{
    if (!controller_in_variation(s->c))
        controller_act(s->c, ACTION_LAST, "", NULL);
    for (size_t moves = 1 + roll(s, 5); moves > 0; moves--) {
        await_all(s);
        move(s);
    }
}

static void let_time_pass(soak *s)
{
    s->now += (double)roll(s, 50);
}

static void undo_or_redo(soak *s)
{
    ACT_ON_ONE_OF(s, ACTION_UNDO, ACTION_UNDO, ACTION_REDO);
}

static void browse(soak *s)
{
    if (roll(s, 2))
        controller_seek(s->c, roll(s, dama_game_length(controller_game(s->c)) + 2), NULL);
    else
        ACT_ON_ONE_OF(s, ACTION_BACK, ACTION_FORWARD);
}

static void hint(soak *s)
{
    act(s, ACTION_HINT, "");
}

static void negotiate(soak *s)
{
    ACT_ON_ONE_OF(s, ACTION_DRAW, ACTION_DRAW, ACTION_ACCEPT, ACTION_DECLINE, ACTION_RESIGN);
}

static void change_level(soak *s)
{
    act(s, ACTION_LEVEL, any_level(s));
}

static void change_opponent(soak *s)
{
    controller_set_opponent(s->c, roll(s, 3) == 0);
}

static void start_by_action(soak *s)
{
    const dama_turn *turn = dama_game_turn(controller_game(s->c));
    if (roll(s, 2))
        act(s, ACTION_NEW, roll(s, 2) ? "computer black" : "computer white");
    else
        act(s, ACTION_FEN, dama_fen_write(turn->variant, &turn->position).text);
}

static void analyse(soak *s)
{
    if (controller_analysis(s->c))
        controller_stop_analysing(s->c);
    else
        controller_analyse(s->c, roll(s, 4) ? 0 : 0.001);
}

static void vary(soak *s)
{
    const analysis *found = controller_analysis(s->c);
    dama_error err = { "" };
    if (found && found->count) {
        const dama_line *line = &found->lines[roll(s, found->count)];
        require(controller_try(s->c, line->moves, (size_t)line->length, &err),
                "cannot try a best line: %s", err.message);
    } else {
        ACT_ON_ONE_OF(s, ACTION_TRY, ACTION_FOLLOW, ACTION_RETURN, ACTION_RETURN);
    }
}

static void study(soak *s)
{
    if (!controller_review(s->c))
        controller_start_review(s->c, NULL);
    else if (roll(s, 8) == 0)
        controller_end_review(s->c);
    else
        ACT_ON_ONE_OF(s, ACTION_MISTAKE, ACTION_RETRY, ACTION_BETTER, ACTION_SHOT);
}

static void study_at_length(soak *s)
{
    controller_start_review(s->c, NULL);
    await_all(s);
    for (size_t times = roll(s, 4); times > 0; times--)
        study(s);
}

static void call_binding(soak *s)
{
    static const char *const keys[] = { "play-any", "play-best", "take-back", "look", "fail" };
    const dama_binding *binding =
        dama_setup_binding(controller_setup(s->c), "cli", keys[roll(s, COUNT_OF(keys))]);
    controller_call(s->c, binding, text_of("%zu", roll(s, 100)).text);
}

static void reload_scripts(soak *s)
{
    uint64_t before = fingerprint_of(real_game(s->c));
    act(s, ACTION_RELOAD, "");
    require(fingerprint_of(real_game(s->c)) == before, "reloading changed the game");
}

static const step steps[] = {
    { "move", 50, move },
    { "tap", 30, tap },
    { "play on", 20, play_on },
    { "poll", 30, poll_now },
    { "wait", 20, await_all },
    { "hurry", 8, hurry },
    { "time passes", 10, let_time_pass },
    { "undo or redo", 24, undo_or_redo },
    { "browse", 14, browse },
    { "hint", 14, hint },
    { "draw or resign", 14, negotiate },
    { "level", 12, change_level },
    { "opponent", 8, change_opponent },
    { "new game", 10, start_game },
    { "new or fen", 4, start_by_action },
    { "save and load", 10, save_and_load },
    { "open an autosave", 5, open_from_shelf },
    { "analysis", 12, analyse },
    { "variation", 18, vary },
    { "review", 18, study },
    { "review and wait", 6, study_at_length },
    { "binding", 22, call_binding },
    { "reload", 1, reload_scripts },
};

const step *choose_step(soak *s)
{
    size_t total = 0;
    for (size_t i = 0; i < COUNT_OF(steps); i++)
        total += steps[i].weight;

    const step *chosen = steps;
    for (size_t rest = roll(s, total); rest >= chosen->weight; chosen++)
        rest -= chosen->weight;
    return chosen;
}
