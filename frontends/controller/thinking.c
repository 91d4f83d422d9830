/* Setting searches going, and acting on their answers. */
#include "state.h"

dama_engine *new_engine(const controller *c, const dama_level *level)
{
    dama_level adjusted = *level;
    if (c->choices.threads)
        adjusted.threads = c->choices.threads;
    return dama_engine_new(c->choices.variant, &adjusted);
}

const dama_level *hint_level(const controller *c, dama_error *err)
{
    return dama_setup_analyst(c->launch->setup, c->choices.variant, NULL, err);
}

static const dama_line *finish_job(controller *c, dama_error *err)
{
    const dama_line *line = c->thinker.thread.busy ? thinker_finish(&c->thinker, err) : NULL;
    dama_engine_free(c->adviser);
    c->adviser = NULL;
    c->job = JOB_NONE;
    return line;
}

void cancel_job(controller *c)
{
    thinker_hurry(&c->thinker);
    finish_job(c, NULL);
    c->stalled = false;
}

bool start_job(controller *c, job purpose, const dama_level *level, dama_error *err)
{
    cancel_job(c);
    if (level)
        c->adviser = new_engine(c, level);
    else if (!c->opponent)
        c->opponent = new_engine(c, c->choices.level);

    dama_limits limits = level ? level->limits : clocks_budget(c, c->choices.level->limits);
    const dama_game *game =
        purpose == JOB_SCRIPT ? dama_script_search_game(c->launch->setup) : c->game;
    if (!thinker_start(&c->thinker, level ? c->adviser : c->opponent, game, limits, c->choices.seed,
                       err))
        return false;
    c->job = purpose;
    return true;
}

bool ask_adviser(controller *c, job purpose, dama_error *err)
{
    const dama_level *level = hint_level(c, err);
    return level && start_job(c, purpose, level, err);
}

static void stall(controller *c, const dama_error *err)
{
    c->stalled = true;
    announce(c, EVENT_ERROR, err->message);
}

void carry_on(controller *c)
{
    while (c->job != JOB_SCRIPT && scripting_run_next(c))
        continue;

    autosave_follow(c);

    dama_error err;
    if (c->job == JOB_NONE && !c->stalled && is_ongoing(c, NULL) &&
        dama_game_ply(c->game) == dama_game_length(c->game) &&
        controller_is_computer(c, side_to_move(c)) && !start_job(c, JOB_MOVE, NULL, &err))
        stall(c, &err);
    analysis_follow(c);
}

static bool act_on(controller *c, job purpose, const dama_line *line, dama_error *err)
{
    switch (purpose) {
    case JOB_MOVE:
        if (!make_move(c, &line->moves[0], NULL, err))
            return false;
        consider_offering(c, line->score, line->verdict);
        break;
    case JOB_HINT:
        announce_move(c, EVENT_HINT, dama_game_turn(c->game), &line->moves[0], NULL);
        break;
    case JOB_DRAW:
        consider_offer(c, controller_is_computer(c, side_to_move(c)) ? line->score : -line->score,
                       line->verdict);
        break;
    default:
        scripting_resume(c, line);
    }
    return true;
}

static void take_answer(controller *c)
{
    dama_error err = { "" };
    job purpose = c->job;
    const dama_line *found = finish_job(c, &err);
    dama_line line = found ? *found : (dama_line){ 0 }; /* the next search will overwrite it */
    if (!found || !act_on(c, purpose, &line, &err))
        stall(c, &err);
}

static void pass_on_notes(controller *c, const dama_level *level)
{
    dama_text note;
    while (level && dama_tablebase_take_note(level->tablebase, &note))
        announce(c, EVENT_WARNING, note.text);
}

void controller_poll(controller *c)
{
    clocks_check(c);
    if (c->job != JOB_NONE && c->thinker.thread.done)
        take_answer(c);
    analysis_poll(c);
    review_poll(c);
    pass_on_notes(c, c->choices.level);
    pass_on_notes(c, hint_level(c, NULL));
    carry_on(c);
}

bool controller_is_thinking(const controller *c)
{
    return c->job != JOB_NONE;
}

bool controller_is_busy(const controller *c)
{
    return c->job != JOB_NONE || c->analyst.thread.busy || c->reviewer.thread.busy ||
           c->judge.thread.busy;
}

void controller_hurry(controller *c)
{
    c->scripting.moves_left = 0;
    c->analyst.thread.stop = true;
    c->reviewer.thread.stop = true;
    c->judge.thread.stop = true;
    if (c->job != JOB_SCRIPT) {
        thinker_hurry(&c->thinker);
        return;
    }
    cancel_job(c);
    carry_on(c);
}
