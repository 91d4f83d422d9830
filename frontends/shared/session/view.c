#include "view.h"

#include "line.h"
#include "notation.h"
#include "resume.h"

#include "shared/text/i18n.h"
#include "shared/text/json.h"
#include "shared/text/words.h"

#include "support/memory.h"
#include "support/names.h"
#include "support/strbuf.h"

#include <dama/private/variant.h>

#include <dama/fen.h>
#include <dama/private/turn.h>

#include <inttypes.h>
#include <math.h>
#include <string.h>

enum {
    SHORT_OF_TIME = 10 /* seconds */
};

/* The player's pieces that have to capture now. */
static dama_set must_capture(const session *s)
{
    const dama_move_list *legal = &cursor_turn(&s->cursor)->legal;
    dama_set pieces = DAMA_EMPTY_SET;
    for (size_t i = 0; i < legal->count; i++) {
        if (!dama_set_any(legal->moves[i].captured))
            return DAMA_EMPTY_SET;
        pieces = dama_set_with(pieces, legal->moves[i].from);
    }
    return may_move(s, NULL) ? pieces : DAMA_EMPTY_SET;
}

static void show_refusal(board *b, const refusal_marks *why, bool holds)
{
    b->marks[MARK_CAUSE] = why->causes;
    if (!holds)
        b->marks[MARK_END] = why->ends;
    if (why->duty.length)
        b->arrow = why->duty;
}

static void describe_board(json_t *view, const session *s)
{
    const entry *e = &s->input.entry;
    const exercise *task = &s->practice.exercise;
    bool holds = e->taps.count && !s->input.asking;
    board b = plain_board(s);
    b.marks[MARK_MUST_CAPTURE] = must_capture(s);
    b.arrow = s->hint;
    if (task->hint == HINT_PIECE && task->phase == PHASE_ASKING && !holds)
        b.marks[MARK_CHOSEN] = dama_set_with(DAMA_EMPTY_SET, task->line.moves[task->played].from);
    b.drawn = s->reviewing.retried ? NULL : &s->cursor.at->after;
    if (!s->cursor.at->is_setup)
        board_mark_move(&b, &s->cursor.at->move);
    if (holds) {
        board_mark_entry(&b, e);
        field_set(view, "held",
                  json_string(b.variant->topology->square[dama_route_end(&e->route)].name));
    } else if (!b.arrow.length && s->analysis.count) {
        dama_route_complete(cursor_turn(&s->cursor), s->analysis.lines->moves, &b.arrow);
    }
    if (s->input.refused.count)
        show_refusal(&b, &s->input.why, holds);
    else if (s->reviewing.judgement)
        b.arrow = s->reviewing.refutation;
    field_set(view, "refused", true_or_none(s->input.refused.count));
    field_set(view, "board", board_view(&b));
}

/* How far the nearest draw by count has run, or NULL while it has not begun. */
static char *draw_count(const session *s)
{
    dama_outcome outcome = dama_game_outcome(s->cursor.game);
    if (may_conclude(s, NULL) && draw_may_be_claimed(s->cursor.game))
        return strf("%s", _("a draw by repetition can be claimed"));
    if (outcome.result != DAMA_ONGOING || outcome.count < 2)
        return NULL;
    return strf(_("%d of %d moves towards a draw"), outcome.count / 2, (outcome.limit + 1) / 2);
}

/* Adds who plays the side to `text`, and returns the same as a title, or NULL. */
static char *describe_player(const session *s, dama_side side, strbuf *text)
{
    const char *name = tree_player(s->cursor.tree, side);
    if (is_computer(s, side)) {
        autofree char *level = level_title(s->choices.level);
        strbuf_addf(text, _(" (computer, %s)"), level);
        return strf(_("Computer, %s"), level);
    }
    if (s->choices.opponent != SEAT_PERSON && side == s->choices.side && s->remote.seat >= 0) {
        strbuf_addf(text, "%s", _(" (you)"));
        return strf("%s", _("You"));
    }
    if (!name || !*name || strcmp(name, "?") == 0 || (!s->foreign && resume_is_stand_in(name)))
        return NULL;
    strbuf_addf(text, " (%s)", name);
    return strf("%s", name);
}

static void describe_clock(json_t *strip, const session *s, dama_side side, strbuf *text)
{
    const cursor *c = &s->cursor;
    const node *n = is_relayed(s) ? c->live : c->home ? c->home : c->at;
    double left = clocks_left(&s->clocks, n, side, session_now(s));
    long seconds = lround(ceil(left));
    field_set(strip, "clock", json_sprintf("%ld:%02ld", seconds / 60, seconds % 60));
    field_set(strip, "short_of_time", true_or_none(left <= SHORT_OF_TIME));
    strbuf_addf(text, " [%s]", field_text(strip, "clock"));
}

/* Where no piece leaves the board, those that `side` holds prisoner. */
static int taken_by(const session *s, dama_side side)
{
    board b = { s->choices.variant, s->cursor.at->position };
    dama_side victim = dama_opponent(side);
    if (b.variant->buried)
        return board_prisoners(&b, side);
    return dama_set_count(dama_game_at(s->cursor.game, 0)->position.pieces[victim]) -
           dama_set_count(b.position.pieces[victim]);
}

static json_t *strip_view(const session *s, dama_side side)
{
    bool to_move = is_ongoing(s, NULL) && s->cursor.at->position.turn == side;
    int taken = taken_by(s, side);
    autofree char *count = to_move ? draw_count(s) : NULL;
    strbuf text = { 0 };

    strbuf_addf(&text, "%s", words_for_side(side));
    json_t *strip = json_pack(
        "{ss ss so* sb si}", "side", side_names[side], "title", words_for_side(side), "player",
        text_taken(describe_player(s, side, &text)), "to_move", to_move, "taken", taken);
    if (is_computer(s, side))
        field_set(strip, "level", text_taken(level_title(s->choices.level)));
    if (s->choices.time.seconds)
        describe_clock(strip, s, side, &text);
    if (to_move)
        strbuf_addf(&text, "%s", _(" to move"));
    if (taken)
        strbuf_addf(&text, _(", has taken %d"), taken);
    if (count)
        strbuf_addf(&text, "; %s", count);
    field_set(strip, "text", text_taken(strbuf_take(&text)));
    return strip;
}

static const char *whose_move(const session *s)
{
    bool white = s->cursor.at->position.turn == DAMA_WHITE;
    bool yours = is_relayed(s) ? may_move(s, NULL)
                               : is_computer(s, dama_opponent(s->cursor.at->position.turn));
    if (s->purpose != FOR_NOTHING)
        return _("The computer is thinking…");
    if (s->remote.proposed)
        return _("Waiting for an answer…");
    if (!may_move(s, NULL) && !is_relayed(s))
        return _("Step forward to see the computer's move");
    if (dama_set_any(must_capture(s)))
        return yours   ? _("You must capture")
               : white ? _("White must capture")
                       : _("Black must capture");
    return yours ? _("Your move") : words_for_turn(s->cursor.at->position.turn);
}

/* Takes over `detail`. */
static json_t *status(const char *kind, const char *title, char *detail)
{
    return json_pack("{ss so* so*}", "kind", kind, "title", text_value(title), "detail",
                     text_taken(detail));
}

static json_t *status_view(const session *s)
{
    const cursor *c = &s->cursor;
    bool thinking = s->purpose != FOR_NOTHING;
    autofree char *route = input_prompt(&s->input, cursor_turn(c));
    const char *result =
        is_ongoing(s, NULL) ? NULL : words_for_result(dama_game_outcome(c->game).result);
    dama_error failure;
    if (!dama_variant_is_sound(s->choices.variant, &failure))
        return status("prompt", NULL, strf("%s", failure.message));
    if (s->draws.offer)
        return status("offer", result, strf("%s", s->draws.offer));
    if (result)
        return status("over", result,
                      s->remote.proposed ? strf("%s", _("Waiting for an answer…"))
                                         : words_for_reason(c->game));
    if (s->hint.length && !route && !thinking) {
        autofree char *title = strf(_("Hint: %s"), s->hint_text.text);
        return status("hint", title, NULL);
    }
    if (s->resumable && !s->storage.kept && !c->home)
        return status("resume", _("Unfinished game"), strf("%s", s->resumable));
    return status(thinking ? "thinking" : "prompt", route ? route : whose_move(s),
                  c->home            ? strf("%s", _("This is a variation"))
                  : c->at != c->live ? strf("%s", _("This is an earlier position"))
                                     : draw_count(s));
}

static void describe_facts(json_t *view, const session *s)
{
    const cursor *c = &s->cursor;
    /* A hook that has failed can make a game seem over. */
    bool is_sure =
        c->tree->outcome.result != DAMA_ONGOING || dama_variant_is_sound(c->tree->variant, NULL);
    dama_outcome outcome = is_sure ? dama_game_outcome(c->game) : c->tree->outcome;
    bool busy = s->purpose != FOR_NOTHING || s->filing.running || library_is_loading(&s->library);
    for (lane which = 0; which < LANE_TABLES; which++)
        busy |= s->running[which];

    field_set(view, "seed", json_sprintf("%" PRIu64, s->choices.seed));
    field_set(view, "fen", json_string(dama_fen_write(c->tree->variant, &c->at->position).text));
    field_set(view, "turn", json_string(side_names[c->at->position.turn]));
    field_set(view, "ply", json_integer((json_int_t)node_ply(c->at)));
    field_set(view, "node", json_integer((json_int_t)c->at->id));
    field_set(view, "result", json_string(result_names[outcome.result]));
    if (outcome.result != DAMA_ONGOING) {
        field_set(view, "reason", json_string(reason_names[outcome.reason]));
        field_set(view, "outcome", text_taken(words_for_outcome(c->game)));
    }
    field_set(view, "variation", true_or_none(c->home));
    field_set(view, "watching", true_or_none(s->remote.seat < 0));
    field_set(view, "proposed", true_or_none(s->remote.proposed));
    field_set(view, "offer", true_or_none(s->draws.offer));
    field_set(view, "thinking", json_boolean(s->purpose != FOR_NOTHING));
    field_set(view, "rated", true_or_none(s->rated.player && s->rated.level > 0));
    field_set(view, "busy", json_boolean(busy));
    field_set(view, "filing", true_or_none(s->filing.running));
    field_set(view, "file", text_value(s->storage.file));
}

json_t *session_view(const session *s)
{
    const cursor *c = &s->cursor;
    json_t *view = choices_view(&s->choices);
    autojson *variant = variant_view(s->choices.variant);
    autojson *level = level_view(choices_named_level(&s->choices, s->setup));
    describe_facts(view, s);
    line_describe(view, c, &s->reviewing);
    notation_describe(view, c, &s->reviewing);
    describe_board(view, s);

    field_set(view, "title", json_incref(json_object_get(variant, "title")));
    field_set(view, "level_title", json_incref(json_object_get(level, "title")));
    field_set(view, "level_description", json_incref(json_object_get(level, "description")));
    field_set(view, "strips",
              json_pack("[oo]", strip_view(s, dama_opponent(s->bottom)), strip_view(s, s->bottom)));
    field_set(view, "status", status_view(s));
    field_set(view, "question", input_question(&s->input, cursor_turn(c)));
    field_set(view, "analysis",
              analysis_view(&s->analysis, c->game, c->at, s->running[LANE_ANALYSIS]));
    field_set(view, "collection", library_view(&s->library));
    field_set(view, "explorer", json_incref(s->explorer.view));
    field_set(view, "review", reviewing_view(&s->reviewing, c));
    return view;
}
