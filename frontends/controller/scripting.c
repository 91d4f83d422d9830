/* Lua bindings and hooks at play. Hooks wait in a queue, so that scripts never nest. */
#include "record.h"
#include "state.h"

#include "common/i18n.h"

#include "support/array.h"
#include "support/text.h"

/* A hook could otherwise go round for ever by way of the computer's replies. */
enum {
    MOVES_BETWEEN_INPUTS = 1000
};

void scripting_allow_moves(controller *c)
{
    c->scripting.moves_left = MOVES_BETWEEN_INPUTS;
}

static bool spend_a_move(controller *c, dama_error *err)
{
    if (!c->scripting.moves_left)
        return dama_fail(err, "%s", _("scripts are stopped from playing until you do something"));
    c->scripting.moves_left--;
    return true;
}

static const dama_game *script_game(void *context)
{
    return controller_game(context);
}

static bool script_play(void *context, const char *text, dama_error *err)
{
    controller *c = context;
    dama_move move;
    return spend_a_move(c, err) && is_ongoing(c, err) &&
           record_read_move(dama_game_turn(c->game), text, &move, err) &&
           make_move(c, &move, NULL, err);
}

static bool script_undo(void *context)
{
    controller *c = context;
    scripting *s = &c->scripting;
    if (!spend_a_move(c, NULL) || !step_back(c, NULL))
        return false;
    /* Hooks are not told of what has been taken back before they could hear of it. */
    while (s->count && s->queue[s->count - 1].ply > dama_game_ply(c->game))
        s->count--;
    return true;
}

static void script_message(void *context, const char *text)
{
    announce(context, EVENT_MESSAGE, text);
}

void scripting_init(controller *c)
{
    c->scripting.table =
        (dama_script_table){ c, script_game, script_play, script_undo, script_message };
}

void scripting_queue(controller *c, dama_event kind, const char *first, const char *second)
{
    scripting *s = &c->scripting;
    uint64_t causes = s->running ? s->causes : 0;
    uint64_t hooks = dama_script_hooks(c->launch->setup, kind) & ~causes;
    if (!hooks || controller_in_variation(c))
        return;
    if (ARRAY_RESERVE(s->queue, s->capacity, s->count + 1))
        s->queue[s->count++] =
            (occurrence){ hooks, causes, dama_game_ply(c->game), text_of("%s %s", first, second) };
    else
        announce(c, EVENT_ERROR, "there is not enough memory to run the hooks");
}

static void follow_up(controller *c, dama_script_status status, dama_error *err)
{
    c->scripting.running = false;
    if (status == DAMA_SCRIPT_FAILED ||
        (status == DAMA_SCRIPT_SEARCHING &&
         !start_job(c, JOB_SCRIPT, dama_script_search(c->launch->setup), err)))
        announce(c, EVENT_ERROR, err->message);
}

bool scripting_run_next(controller *c)
{
    scripting *s = &c->scripting;
    if (!s->count)
        return false;

    occurrence next = s->queue[0];
    int hook = __builtin_ctzll(next.hooks);
    s->queue[0].hooks &= next.hooks - 1;
    if (!s->queue[0].hooks)
        memmove(s->queue, s->queue + 1, --s->count * sizeof *s->queue);

    dama_error err = { "" };
    s->causes = next.causes | UINT64_C(1) << hook;
    s->running = true;
    follow_up(c, dama_script_hook(c->launch->setup, hook, &s->table, next.arguments.text, &err),
              &err);
    return true;
}

void scripting_resume(controller *c, const dama_line *line)
{
    dama_error err = { "" };
    c->scripting.running = true;
    follow_up(c, dama_script_resume(c->launch->setup, line, &err), &err);
}

void controller_call(controller *c, const dama_binding *binding, const char *arguments)
{
    scripting *s = &c->scripting;
    dama_error err = { "" };
    if (c->job == JOB_SCRIPT)
        cancel_job(c);
    scripting_allow_moves(c);
    s->causes = 0;
    s->running = true;
    follow_up(c, dama_script_call(c->launch->setup, binding, &s->table, arguments, &err), &err);
    carry_on(c);
}
