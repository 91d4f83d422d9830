/* The actions that play a game: moves, draws, seats and new games. */
#include "action.h"
#include "ladder.h"
#include "play.h"
#include "remote.h"
#include "scripting.h"
#include "searches.h"

#include "shared/text/i18n.h"
#include "shared/text/json.h"
#include "shared/text/words.h"

#include "support/memory.h"
#include "support/names.h"
#include "support/nearest.h"
#include "support/strbuf.h"

#include <dama/private/turn.h>

static void show_piece(session *s, const dama_move_list *moves)
{
    const dama_topology *topology = s->choices.variant->topology;
    board b = plain_board(s);
    for (size_t i = 0; i < moves->count; i++)
        b.marks[MARK_END] = dama_set_with(b.marks[MARK_END], moves->moves[i].to);
    autofree char *ends = words_for_squares(topology, b.marks[MARK_END]);
    autofree char *text =
        strf(_("The piece on %s can go to %s."), topology->square[moves->moves->from].name, ends);
    field_set(announce(s, "shown", text), "board", board_view(&b));
}

/* Plays the move that has been entered, and returns its event; or hands it to the relay. */
static json_t *commit(session *s)
{
    const entry *e = &s->input.entry;
    if (!is_relayed(s))
        return play_move(s, e->move, &e->route);
    remote_say(s, "move", dama_move_write(cursor_turn(&s->cursor), &e->move).text);
    input_clear(&s->input);
    return NULL;
}

static bool move(session *s, const request *r)
{
    dama_move_list piece = { 0 };
    entry_status status =
        input_type(&s->input, cursor_turn(&s->cursor), r->argument, &piece, r->err);
    if (piece.count)
        show_piece(s, &piece);
    dama_move_list_free(&piece);
    if (status == ENTRY_COMPLETE)
        commit(s);
    return status != ENTRY_REFUSED;
}

static bool tap(session *s, const request *r)
{
    const entry *e = &s->input.entry;
    const char *rest = r->argument;
    int cell = dama_square_read(s->choices.variant->topology, &rest, r->err);
    int seen = e->taps.count ? e->route.length : 0;
    if (cell == DAMA_NO_CELL || *rest)
        return cell != DAMA_NO_CELL && dama_fail(r->err, _("'%s' is no square"), r->argument);

    board before = plain_board(s);
    entry_status status = input_tap(&s->input, cursor_turn(&s->cursor), cell, r->err);
    if (status == ENTRY_COMPLETE)
        field_set(json_object_get(commit(s), "motion"), "seen", json_integer(seen));
    else if (e->taps.count && e->route.length > seen)
        field_set(announce(s, "stepped", NULL), "motion", board_motion(&before, &e->route, seen));
    return status != ENTRY_REFUSED;
}

static bool holds_a_piece(const session *s, dama_error *err)
{
    return s->input.entry.taps.count || dama_fail(err, "%s", _("no piece is in hand"));
}

static bool untap(session *s, UNUSED const request *r)
{
    entry_back(&s->input.entry, cursor_turn(&s->cursor));
    s->input.asking = false;
    return true;
}

static bool consult(session *s, purpose why, dama_error *err)
{
    bool started = search_consult(s, LANE_PLAY, JOB_SEARCH, NULL, err);
    s->purpose = started ? why : s->purpose;
    return started;
}

static bool hint(session *s, const request *r)
{
    return consult(s, FOR_HINT, r->err);
}

static bool may_undo(const session *s, dama_error *err)
{
    return undo_target(s) || dama_fail(err, "%s", _("there is nothing to undo"));
}

static bool undo(session *s, const request *r)
{
    return play_undo(s, r->err);
}

static bool may_redo(const session *s, dama_error *err)
{
    return redo_target(s) || dama_fail(err, "%s", _("there is nothing to redo"));
}

static bool redo(session *s, UNUSED const request *r)
{
    cursor *c = &s->cursor;
    /* Short of the live node, nothing was taken back. */
    if (c->home)
        cursor_replay(c, redo_target(s));
    else if (node_leads_to(redo_target(s), c->live))
        cursor_show(c, redo_target(s));
    else
        cursor_go_live(c, redo_target(s));
    storage_note_change(&s->storage, false);
    play_jumped(s, c->home);
    return true;
}

static bool resign(session *s, UNUSED const request *r)
{
    bool are_friends = s->choices.opponent == SEAT_PERSON;
    dama_side loser = are_friends ? s->cursor.at->position.turn : s->choices.side;
    play_conclude(s, dama_win_for(dama_opponent(loser), DAMA_RESIGNATION));
    return true;
}

static bool claim(session *s, UNUSED const request *r)
{
    play_conclude(s, CLAIMED_DRAW);
    return true;
}

static bool accept(session *s, UNUSED const request *r)
{
    play_conclude(s, (dama_outcome){ DAMA_DRAW, DAMA_AGREEMENT });
    return true;
}

static bool decline(session *s, UNUSED const request *r)
{
    s->draws.offer = NULL;
    announce(s, "message", _("The draw is declined."));
    return true;
}

static bool draw(session *s, const request *r)
{
    if (may_claim_draw(s, NULL))
        return claim(s, r);
    if (s->draws.offer)
        return accept(s, r);
    if (s->choices.opponent == SEAT_COMPUTER)
        return consult(s, FOR_DRAW, r->err);
    s->draws.offer = s->cursor.at->position.turn == DAMA_WHITE ? _("White offers Black a draw.")
                                                               : _("Black offers White a draw.");
    announce(s, "offer", s->draws.offer);
    return true;
}

/* Plays on from the position in view. Someone else's game, with no computer, is only studied. */
static void take_seats(session *s, dama_side side, seat opponent)
{
    cursor *c = &s->cursor;
    const node *home = c->home;
    s->choices.side = side;
    s->choices.opponent = s->usual.opponent = opponent;
    if (opponent == SEAT_COMPUTER)
        s->bottom = side;
    if (!c->keeps_end || opponent == SEAT_COMPUTER)
        cursor_go_live(c, c->at);
    if (c->keeps_end && opponent == SEAT_COMPUTER && game_is_concluded(c->game))
        cursor_conclude(c, (dama_outcome){ DAMA_ONGOING });
    if (c->tree->outcome.result == DAMA_ONGOING)
        storage_note_change(&s->storage, false);
    play_jumped(s, home);
}

/* In a game that the player has only been studying, it is the side to move. */
static dama_side own_side(const session *s)
{
    bool has_none = s->cursor.keeps_end && s->choices.opponent == SEAT_PERSON;
    return has_none ? s->cursor.at->position.turn : s->choices.side;
}

static bool side(session *s, const request *r)
{
    int index = index_of(r->argument, side_names);
    if (index < 0 && !ascii_equal(r->argument, "both"))
        return dama_fail(r->err, "%s", _("name your side: white, black or both"));
    take_seats(s, index < 0 ? own_side(s) : (dama_side)index,
               index < 0 ? SEAT_PERSON : SEAT_COMPUTER);
    return true;
}

static bool has_computer(const session *s, dama_error *err)
{
    return s->choices.opponent == SEAT_COMPUTER ||
           dama_fail(err, "%s", _("you are moving for both sides"));
}

static bool swap(session *s, UNUSED const request *r)
{
    take_seats(s, dama_opponent(s->choices.side), SEAT_COMPUTER);
    return true;
}

static bool opponent(session *s, const request *r)
{
    int index = index_of(r->argument, opponent_names);
    if (index < 0)
        return dama_fail(r->err, "%s", _("name your opponent: computer or friend"));
    take_seats(s, own_side(s), (seat)index);
    return true;
}

static bool level(session *s, const request *r)
{
    const dama_level *chosen = dama_setup_level(s->setup, s->choices.variant, r->argument, r->err);
    if (!chosen)
        return false;
    choices_set_level(&s->choices, chosen);
    ladder_match_player(s, &s->choices);
    s->stalled = false;
    if (s->purpose == FOR_MOVE)
        search_cancel(s, LANE_PLAY);
    if (s->cursor.tree->outcome.result == DAMA_ONGOING)
        storage_note_change(&s->storage, false);
    autofree char *text = strf(_("The level is now %s."), chosen->name);
    announce(s, "message", text);
    return true;
}

static bool new_game(session *s, const request *r)
{
    choices next = next_choices(s);
    autojson *fields = json_deep_copy(r->fields);
    return choices_read_words(&next, s->setup, r->argument, fields, r->err) &&
           play_start_again(s, next, fields, r->err);
}

static bool fen(session *s, const request *r)
{
    autojson *fields = json_pack("{ss}", "fen", r->argument);
    return play_start_again(s, next_choices(s), fields, r->err);
}

static bool rematch(session *s, const request *r)
{
    choices next = next_choices(s);
    next.start = s->choices.start;
    return play_start_again(s, next, NULL, r->err);
}

static bool flip(session *s, UNUSED const request *r)
{
    s->bottom = dama_opponent(s->bottom);
    return true;
}

static bool call(session *s, const request *r)
{
    const char *key = field_text(r->fields, "key");
    const dama_binding *binding =
        dama_setup_binding(s->setup, field_text(r->fields, "frontend"), key);
    if (!binding || binding->action)
        return dama_fail(r->err, _("no function is bound to '%s'"), key);
    scripting_call(s, binding, r->argument);
    return true;
}

/* A script that waits for a search is dropped, and hooks are kept from playing on. */
static bool hurry(session *s, UNUSED const request *r)
{
    s->hooks.moves_left = 0;
    s->move_at = 0;
    if (s->purpose == FOR_SCRIPT)
        search_cancel(s, LANE_PLAY);
    for (lane which = 0; which < LANE_TABLES; which++)
        if (s->running[which])
            s->host.hurry(s->host.context, which);
    return true;
}

const action *playing_actions(void)
{
    static const action actions[] = {
        { "move", move, may_move },
        { "tap", tap, may_move },
        { "untap", untap, holds_a_piece },
        { "hint", hint, may_move },
        { "undo", undo, may_undo },
        { "redo", redo, may_redo },
        { "resign", resign, may_conclude },
        { "draw", draw, may_conclude },
        { "claim", claim, may_claim_draw },
        { "accept", accept, is_offered },
        { "decline", decline, is_offered },
        { "side", side },
        { "swap", swap, has_computer },
        { "opponent", opponent },
        { "level", level },
        { "new", new_game, .kind = LEAVES },
        { "fen", fen, .kind = LEAVES },
        { "rematch", rematch, .kind = LEAVES },
        { "quit", .kind = LEAVES },
        { "flip", flip },
        { "call", call },
        { "hurry", hurry },
        { "view" },
        { NULL },
    };
    return actions;
}
