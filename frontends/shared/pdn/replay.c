#include "replay.h"

#include "shared/text/i18n.h"
#include "shared/text/refusal.h"
#include "shared/text/words.h"

#include "support/array.h"
#include "support/ascii.h"
#include "support/strbuf.h"

#include <dama/bitboard.h>
#include <dama/private/notation.h>
#include <dama/private/turn.h>

enum {
    MOST_OPEN_CHOICES = 200,
    SPARE_STEPS = 10000 /* for wrong turnings, beyond a few for each move */
};

typedef struct search {
    replay *r;
    size_t last;
    size_t steps_left;
    int solutions, open_choices;
} search;

/* Sets the turn too. */
static dama_outcome win_at(replay *r, const dama_position *position)
{
    const dama_variant *variant = r->naming.variant;
    if (!dama_turn_set(&r->turn, variant, position))
        allocated(NULL);
    dama_outcome outcome = variant->outcome(variant, DAMA_STANDARD, position,
                                            (dama_draw_state){ 0 }, r->turn.legal.count > 0);
    return outcome.result == DAMA_DRAW ? (dama_outcome){ DAMA_ONGOING } : outcome;
}

dama_outcome replay_win(replay *r)
{
    return win_at(r, &r->end);
}

static void keep_trial(replay *r, const dama_position *end, replay_fault fault, size_t index)
{
    r->end = *end;
    r->fault = fault;
    r->fault_token = index;
    r->steps.count = r->trial.count;
    if (r->trial.count && ARRAY_RESERVE(r->steps.items, r->steps.capacity, r->trial.count))
        memcpy(r->steps.items, r->trial.items, r->trial.count * sizeof *r->trial.items);
}

/* Of all the faults that the choices lead to, the one furthest on is the likeliest to be real. */
static void dead_end(search *s, const dama_position *position, replay_fault fault, size_t index)
{
    if (fault == REPLAY_AMBIGUOUS)
        s->steps_left = 0;
    if (fault == REPLAY_AMBIGUOUS || (!s->solutions && (!s->r->fault || index > s->r->fault_token)))
        keep_trial(s->r, position, fault, index);
}

/* Adds to the choices every legal move that the token fits in any way. */
static replay_fault list_choices(replay *r, const dama_position *position, const token *t,
                                 dama_placed_move *placed)
{
    size_t before = r->choices.count;
    if (t->kind == TOKEN_JUNK)
        return REPLAY_JUNK;
    if (!naming_place(&r->naming, r->game, t, placed, NULL))
        return REPLAY_NO_SQUARE;
    if (win_at(r, position).result)
        return REPLAY_GAME_OVER;
    if (!dama_turn_fits(&r->turn, placed, DAMA_FIT_VICTIMS, &r->choices))
        allocated(NULL);
    return r->choices.count > before ? REPLAY_FINE : REPLAY_ILLEGAL;
}

/* Adds a step to the trial, and returns the position after it. */
static const dama_position *play(replay *r, const dama_position *position, const dama_move *move,
                                 size_t index)
{
    replay_step *step = &ARRAY_PUSH(r->trial.items, r->trial.count, r->trial.capacity);
    step->token = index;
    step->move = move ? *move : (dama_move){ 0 };
    if (move)
        dama_play_into(true, r->naming.variant, position, move, &step->position);
    else
        step->position = *position;
    return &step->position;
}

static void explore(search *s, dama_position position, size_t index);

/* A worse fit is tried only if the better ones lead nowhere. */
static void try_choices(search *s, const dama_position *position, size_t index, size_t first_choice,
                        const dama_placed_move *placed)
{
    replay *r = s->r;
    size_t plies = r->trial.count;
    int standing = ++s->open_choices > MOST_OPEN_CHOICES ? 2 : 0;
    for (dama_fit fit = DAMA_FIT_WHOLE; fit < DAMA_FIT_NONE && !standing; fit++) {
        for (size_t i = first_choice; i < r->choices.count && s->steps_left && standing < 2; i++) {
            int solutions = s->solutions;
            r->turn.position = *position;
            if (dama_move_fit(&r->turn, &r->choices.moves[i], placed) == fit)
                explore(s, *play(r, position, &r->choices.moves[i], index), index + 1);
            standing += s->solutions > solutions;
            r->trial.count = plies;
        }
    }
    s->open_choices--;

    /* With no steps left, the choices that were not tried may have stood too. */
    bool doubtful = standing > 1 || (standing && !s->steps_left);
    if (doubtful && r->fault < REPLAY_AMBIGUOUS)
        dead_end(s, position, REPLAY_AMBIGUOUS, index);
}

static bool read_setup(const replay *r, size_t index, dama_position *position, dama_error *err)
{
    return naming_read_fen(&r->naming, r->game, r->game->tokens[index].text, index + 1, position,
                           err);
}

static void explore(search *s, dama_position position, size_t index)
{
    replay *r = s->r;
    size_t first_choice = r->choices.count;
    dama_placed_move placed;

    for (; (index = scan_next_step(r->game, index, s->last)) < s->last; index++) {
        const token *t = &r->game->tokens[index];
        replay_fault fault = t->kind != TOKEN_SETUP ? list_choices(r, &position, t, &placed)
                             : read_setup(r, index, &position, NULL) ? REPLAY_FINE
                                                                     : REPLAY_BAD_SETUP;
        size_t choices = r->choices.count - first_choice;
        s->steps_left -= s->steps_left > 0;
        if (fault)
            dead_end(s, &position, fault, index);
        else if (choices > 1)
            try_choices(s, &position, index, first_choice, &placed);
        else
            position = *play(r, &position, choices ? &r->choices.moves[first_choice] : NULL, index);
        r->choices.count = first_choice;
        if (fault || choices > 1)
            return;
    }
    if (!s->solutions++)
        keep_trial(r, &position, REPLAY_FINE, index);
}

bool replay_line(replay *r, const dama_position *start, size_t first, size_t last)
{
    search s = { r, last, SPARE_STEPS + 8 * (last - first) };
    r->trial.count = r->choices.count = r->steps.count = 0;
    r->fault = REPLAY_FINE;
    explore(&s, *start, first);
    if (!s.solutions && !r->fault)
        dead_end(&s, start, REPLAY_AMBIGUOUS, scan_next_step(r->game, first, last));
    return !r->fault;
}

static bool read_start(replay *r, dama_error *err)
{
    const written_tag *fen = scan_tag(r->game, "FEN");
    r->start = r->naming.variant->start;
    return !fen || ascii_skip_spaces(fen->value.text) >= fen->value.text + fen->value.length ||
           naming_read_fen(&r->naming, r->game, fen->value, 0, &r->start, err);
}

/* Returns how far it gets, or SIZE_MAX if all is well. */
static size_t replay_named(replay *r, const naming *n)
{
    r->naming = *n;
    if (!read_start(r, NULL)) {
        r->trial.count = 0;
        keep_trial(r, &r->start, REPLAY_BAD_FEN, 0);
        return 0;
    }
    /* Programs get the numbering in a GameType wrong, and then their men seem to be at the far end.
     */
    bool legal = replay_line(r, &r->start, 0, r->game->token_count);
    if (n->renumbers && dama_uncrowned_man(n->variant, &r->start) != DAMA_NO_CELL)
        return 0;
    return legal ? SIZE_MAX : r->steps.count + !n->renumbers;
}

bool replay_game(replay *r, const scan *game, const dama_variant *variant)
{
    naming namings[2];
    size_t count = namings_for(game, variant, namings);
    r->game = game;
    size_t reached = replay_named(r, &namings[0]);
    if (count > 1 && reached < SIZE_MAX && replay_named(r, &namings[1]) <= reached)
        replay_named(r, &namings[0]);
    return !r->fault;
}

static char *move_cause(replay *r, const token *t)
{
    dama_placed_move placed = { 0 };
    r->choices.count = 0;
    list_choices(r, &r->end, t, &placed);
    if (r->fault == REPLAY_AMBIGUOUS) {
        autofree char *moves = words_for_moves(&r->turn, &r->choices);
        return strf(_("it is ambiguous, and could be %s"), moves);
    }
    return placed.file < 0 ? words_for_refusal(&r->turn, &placed.path)
                           : strf("%s", _("no piece on that file can go there"));
}

char *replay_cause(replay *r)
{
    dama_error err = { "" };
    switch (r->fault) {
    case REPLAY_BAD_FEN:
        read_start(r, &err);
        return strf("%s", err.message);
    case REPLAY_BAD_SETUP:
        read_setup(r, r->fault_token, &(dama_position){ 0 }, &err);
        return strf("%s", err.message);
    case REPLAY_JUNK:
        return strf("%s", _("that cannot be read as a move"));
    case REPLAY_NO_SQUARE:
        return strf(_("the %s board has no such square"), r->naming.variant->name);
    case REPLAY_GAME_OVER:
        return strf("%s", _("the game is already over"));
    default:
        return move_cause(r, &r->game->tokens[r->fault_token]);
    }
}

void replay_free(replay *r)
{
    free(r->steps.items);
    free(r->trial.items);
    dama_move_list_free(&r->choices);
    dama_turn_free(&r->turn);
}
