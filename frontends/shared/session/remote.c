#include "remote.h"

#include "play.h"
#include "searches.h"

#include "shared/text/i18n.h"
#include "shared/text/json.h"

#include "support/array.h"
#include "support/nearest.h"

/* What a player may ask the other to agree to. */
static const char *const proposals[] = { "draw", "undo", "rematch", NULL };
static const char *const questions[] = { N_("Your friend offers a draw."),
                                         N_("Your friend asks to take back a move."),
                                         N_("Your friend offers a rematch.") };

enum {
    DRAW,
    UNDO,
    REMATCH
};

void remote_say(session *s, const char *what, const char *argument)
{
    field_set(announce(s, "say", NULL), "says",
              json_pack("{ss ss*}", "action", what, "argument", argument));
}

static void begin_game(session *s, choices next, dama_side first_seat)
{
    remote kept = s->remote;
    next.opponent = SEAT_REMOTE;
    next.side = kept.seat == 1 ? dama_opponent(first_seat) : first_seat;
    play_start(s, &next);
    s->remote = (remote){ true, kept.seat, kept.joined_at, kept.offset, first_seat };
    play_announce_start(s, false);
}

static bool is_over(const session *s)
{
    return s->cursor.tree->outcome.result != DAMA_ONGOING;
}

bool remote_clocks_run(const session *s)
{
    return !is_over(s) && node_ply(s->cursor.live) >= 2;
}

/* NULL if that side has not moved. */
static node *last_move_of(const session *s, dama_side side)
{
    node *n = s->cursor.live->position.turn == side ? s->cursor.live->parent : s->cursor.live;
    return n && n->parent ? n : NULL;
}

static bool may_propose(const session *s, int what, dama_side side)
{
    return !s->remote.proposed && (what == REMATCH) == is_over(s) &&
           (what != UNDO || last_move_of(s, side));
}

static void agree(session *s)
{
    if (s->remote.proposal == DRAW) {
        play_conclude(s, (dama_outcome){ DAMA_DRAW, DAMA_AGREEMENT });
    } else if (s->remote.proposal == UNDO) {
        /* If the moves were kept, one player could step forward into them, and play on alone. */
        cursor_show(&s->cursor, last_move_of(s, s->remote.proposer));
        cursor_cut(&s->cursor);
        s->clocks = (clocks){ s->clocks.time, s->cursor.live->id };
        play_jumped(s, NULL);
    } else {
        begin_game(s, s->choices, dama_opponent(s->remote.first_seat));
    }
}

static bool is_own(const session *s, dama_side side)
{
    return s->remote.seat >= 0 && side == s->choices.side;
}

/* To propose what the other has proposed is to accept it. */
static void hear_proposal(session *s, dama_side side, const char *what)
{
    remote *r = &s->remote;
    int proposal = index_of(what, proposals);
    bool answers = r->proposed && r->proposer != side;
    if (answers && (strcmp(what, "accept") == 0 || (proposal == r->proposal && proposal != UNDO))) {
        r->proposed = false;
        agree(s);
    } else if (answers && strcmp(what, "decline") == 0) {
        r->proposed = false;
        if (is_own(s, r->proposer))
            announce(s, "message", _("Your friend declines."));
    } else if (proposal >= 0 && may_propose(s, proposal, side)) {
        r->proposed = true;
        r->proposal = proposal;
        r->proposer = side;
        if (is_own(s, dama_opponent(side)))
            announce(s, "offer", _(questions[proposal]));
    }
}

/* Returns whether the game has moved on. */
static bool hear_play(session *s, dama_side side, const json_t *says)
{
    const node *live = s->cursor.live;
    dama_move move;
    if (s->clocks.running &&
        clocks_left(&s->clocks, live, live->position.turn, session_now(s)) <= 0)
        play_conclude(s, dama_win_for(dama_opponent(live->position.turn), DAMA_OUT_OF_TIME));
    else if (field_is(says, "action", "resign"))
        play_conclude(s, dama_win_for(dama_opponent(side), DAMA_RESIGNATION));
    else if (field_is(says, "action", "claim") && draw_may_be_claimed(s->cursor.game))
        play_conclude(s, CLAIMED_DRAW);
    else if (field_is(says, "action", "move") && side == live->position.turn &&
             dama_move_read(cursor_turn(&s->cursor), field_text(says, "argument"), &move, NULL))
        play_move(s, move, NULL);
    else
        return false;
    return true;
}

static void hear_saying(session *s, dama_side side, const json_t *says)
{
    cursor *c = &s->cursor;
    remote *r = &s->remote;
    if (!is_over(s) && !cursor_is_live(c)) {
        cursor_go_live(c, c->live);
        play_jumped(s, NULL);
    }
    /* Of all proposals only a draw outlasts a move, and only that of whoever offered it. */
    if (!is_over(s) && hear_play(s, side, says))
        r->proposed &= r->proposal == DRAW && r->proposer == side && !is_over(s);
    else
        hear_proposal(s, side, field_text(says, "action"));

    bool is_asked = r->proposed && is_own(s, dama_opponent(r->proposer));
    s->draws.offer = is_asked ? _(questions[r->proposal]) : NULL;
    clocks_run(&s->clocks, remote_clocks_run(s) ? c->live : NULL, session_now(s));
}

static bool has_joined(const session *s, dama_error *err)
{
    return s->remote.joined || dama_fail(err, "no room has been joined");
}

static bool hear(session *s, const request *r)
{
    const json_t *says = json_object_get(r->fields, "says");
    double time = field_real(r->fields, "time");
    if (s->choices.opponent != SEAT_REMOTE) {
        choices first = next_choices(s);
        if (!choices_apply(&first, s->setup, says, r->err))
            return false;
        begin_game(s, first, first.side);
        return true;
    }

    dama_side first_seat = s->remote.first_seat;
    bool was_over = is_over(s);
    s->remote.hearing = time;
    hear_saying(s, field_int(r->fields, "seat") ? dama_opponent(first_seat) : first_seat, says);
    s->remote.hearing = 0;
    /* Until it is over the game is the relay's to keep, and every visit hears it all again. */
    if (!was_over)
        s->storage.kept = is_over(s) && time >= s->remote.joined_at && s->cursor.live->parent;
    return true;
}

static bool join(session *s, const request *r)
{
    const json_t *place = json_object_get(r->fields, "seat");
    double time = field_real(r->fields, "time");
    choices waiting = next_choices(s);
    waiting.opponent = SEAT_PERSON;
    play_start(s, &waiting);
    s->remote = (remote){ true, json_is_integer(place) ? json_integer_value(place) != 0 : -1, time,
                          time - session_now(s) };
    return true;
}

const action *remote_actions(void)
{
    static const action actions[] = {
        { "join", join, .kind = LEAVES },
        { "hear", hear, has_joined },
        { NULL },
    };
    return actions;
}

static bool say(session *s, const request *r)
{
    remote_say(s, r->action, NULL);
    return true;
}

static bool is_seated(const session *s, dama_error *err)
{
    return s->remote.seat >= 0 || dama_fail(err, "%s", _("you are only watching"));
}

static bool is_playing(const session *s, dama_error *err)
{
    return is_seated(s, err) && (!is_over(s) || dama_fail(err, "%s", _("the game is over")));
}

static bool may_ask(const session *s, int what, dama_error *err)
{
    return is_seated(s, err) && (may_propose(s, what, s->choices.side) ||
                                 (s->draws.offer && s->remote.proposal == what && what != UNDO) ||
                                 dama_fail(err, "%s", _("you cannot ask for that now")));
}

static bool may_ask_draw(const session *s, dama_error *err)
{
    return may_ask(s, DRAW, err);
}

static bool may_ask_undo(const session *s, dama_error *err)
{
    return may_ask(s, UNDO, err);
}

static bool may_ask_rematch(const session *s, dama_error *err)
{
    return may_ask(s, REMATCH, err);
}

static bool may_claim(const session *s, dama_error *err)
{
    return is_playing(s, err) && may_claim_draw(s, err);
}

static bool is_closed(UNUSED const session *s, dama_error *err)
{
    return dama_fail(err, "%s", _("that cannot be done in a game with a friend elsewhere"));
}

const action *remote_override(const session *s, const char *name)
{
    static const action said[] = {
        { "resign", say, is_playing },       { "claim", say, may_claim },
        { "draw", say, may_ask_draw },       { "undo", say, may_ask_undo },
        { "rematch", say, may_ask_rematch }, { "accept", say, is_offered },
        { "decline", say, is_offered },
    };
    static const action closed = { "", .is_open = is_closed };
    static const char *const never[] = { "redo",    "side", "swap",   "opponent", "level",
                                         "promote", "cut",  "reload", "call",     NULL };
    static const char *const unfair[] = { "hint", "analyse", "explore", "review", "try", NULL };

    if (s->choices.opponent != SEAT_REMOTE)
        return NULL;
    for (size_t i = 0; i < COUNT_OF(said); i++)
        if (strcmp(said[i].name, name) == 0)
            return &said[i];
    bool is_shut = index_of(name, never) >= 0 || (!is_over(s) && index_of(name, unfair) >= 0);
    return is_shut ? &closed : NULL;
}
