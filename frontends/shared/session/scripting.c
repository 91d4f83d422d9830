#include "scripting.h"

#include "play.h"
#include "searches.h"

#include "shared/text/movetext.h"

static const dama_game *script_game(void *context)
{
    return ((const session *)context)->cursor.game;
}

static bool script_play(void *context, const char *text, dama_error *err)
{
    session *s = context;
    dama_move move;
    if (!hooks_spend_move(&s->hooks, err) || !is_ongoing(s, err) ||
        !movetext_read_move(cursor_turn(&s->cursor), text, &move, err))
        return false;
    play_move(s, move, NULL);
    return true;
}

static bool script_undo(void *context)
{
    session *s = context;
    if (!hooks_spend_move(&s->hooks, NULL) || !play_undo(s, NULL))
        return false;
    hooks_forget_after(&s->hooks, node_ply(s->cursor.at));
    return true;
}

static void script_message(void *context, const char *text)
{
    announce(context, "message", text);
}

static const dama_script_table *script_table(session *s)
{
    s->table = (dama_script_table){ s, script_game, script_play, script_undo, script_message };
    return &s->table;
}

static void follow_script(session *s, dama_script_status status, const dama_error *err)
{
    s->hooks.running = false;
    if (status == DAMA_SCRIPT_FAILED)
        announce(s, "error", err->message);
    if (status != DAMA_SCRIPT_SEARCHING)
        return;
    const dama_level *level = dama_script_search(s->setup);
    search_start(s, LANE_PLAY, JOB_SEARCH, dama_script_search_game(s->setup), level,
                 UNLIMITED_BUDGET);
    s->purpose = FOR_SCRIPT;
}

void scripting_call(session *s, const dama_binding *binding, const char *arguments)
{
    dama_error err = { "" };
    if (s->purpose == FOR_SCRIPT)
        search_cancel(s, LANE_PLAY);
    s->hooks.causes = 0;
    s->hooks.running = true;
    follow_script(s, dama_script_call(s->setup, binding, script_table(s), arguments, &err), &err);
}

void scripting_run_hooks(session *s)
{
    dama_error err = { "" };
    while (s->purpose != FOR_SCRIPT && s->hooks.count)
        follow_script(s, hooks_run_next(&s->hooks, s->setup, script_table(s), &err), &err);
}

void scripting_resume(session *s, const dama_line *line)
{
    dama_error err = { "" };
    s->hooks.running = true;
    follow_script(s, dama_script_resume(s->setup, line, &err), &err);
}
