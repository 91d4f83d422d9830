#include "replay.h"

#include "support/array.h"

#include <dama/private/turn.h>

#include <string.h>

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

bool replay_place(const replay *r, const token *t, placed_move *placed)
{
    return move_place(r->variant, r->turned, r->game->squares + t->link, t->squares, placed);
}

static dama_outcome win_in_turn(const replay *r)
{
    dama_outcome outcome = r->variant->outcome(r->variant, DAMA_STANDARD, &r->turn.position,
                                               (dama_draw_state){ 0 }, r->turn.legal.count > 0);
    return outcome.result == DAMA_DRAW ? (dama_outcome){ DAMA_ONGOING } : outcome;
}

dama_outcome replay_win(replay *r, const dama_position *position)
{
    r->starved |= !dama_turn_set(&r->turn, r->variant, position);
    return win_in_turn(r);
}

static void keep_trial(replay *r, const dama_position *end, replay_fault fault, size_t index)
{
    r->moves.count = 0;
    r->end = *end;
    r->fault = fault;
    r->fault_token = index;
    if (!ARRAY_RESERVE(r->moves.moves, r->moves.capacity, r->trial.count + 1))
        r->fault = REPLAY_NO_MEMORY;
    else if ((r->moves.count = r->trial.count))
        memcpy(r->moves.moves, r->trial.moves, r->trial.count * sizeof *r->trial.moves);
    r->starved |= r->fault == REPLAY_NO_MEMORY;
}

/* Of all the faults that the choices lead to, the one furthest on is the likeliest to be real. */
static void dead_end(search *s, const dama_position *position, replay_fault fault, size_t index)
{
    if (fault == REPLAY_AMBIGUOUS || fault == REPLAY_NO_MEMORY) {
        keep_trial(s->r, position, fault, index);
        s->steps_left = 0;
    } else if (!s->solutions && (!s->r->fault || index > s->r->fault_token)) {
        keep_trial(s->r, position, fault, index);
    }
}

/* Adds to the choices every legal move that the token fits by any reading. */
static replay_fault list_choices(replay *r, const dama_position *position, const token *t,
                                 placed_move *placed)
{
    size_t before = r->choices.count;
    if (t->kind == TOKEN_JUNK)
        return REPLAY_JUNK;
    if (!replay_place(r, t, placed))
        return REPLAY_NO_SQUARE;
    if (!dama_turn_set(&r->turn, r->variant, position))
        return REPLAY_NO_MEMORY;
    if (win_in_turn(r).result)
        return REPLAY_GAME_OVER;

    const dama_move_list *legal = &r->turn.legal;
    for (const dama_move *move = legal->moves; move < legal->moves + legal->count; move++)
        if (move_reading(&r->turn, move, placed) != READ_NONE &&
            !dama_move_list_add(&r->choices, move))
            return REPLAY_NO_MEMORY;
    return r->choices.count > before ? REPLAY_FINE : REPLAY_ILLEGAL;
}

static void explore(search *s, dama_position position, size_t index);

/* Returns how many of the choices lead on to the end. */
static int try_reading(search *s, const dama_position *position, size_t index, size_t first_choice,
                       const placed_move *placed, reading way)
{
    replay *r = s->r;
    size_t plies = r->trial.count;
    int standing = 0;
    r->turn.position = *position;
    for (size_t i = first_choice; i < r->choices.count && s->steps_left && standing < 2; i++) {
        dama_move move = r->choices.moves[i];
        int solutions = s->solutions;
        if (move_reading(&r->turn, &move, placed) != way)
            continue;
        if (dama_move_list_add(&r->trial, &move))
            explore(s, dama_play(r->variant, position, &move), index + 1);
        else
            dead_end(s, position, REPLAY_NO_MEMORY, index);
        standing += s->solutions > solutions;
        r->trial.count = plies;
        r->turn.position = *position;
    }
    return standing;
}

static void try_choices(search *s, const dama_position *position, size_t index, size_t first_choice,
                        const placed_move *placed)
{
    int standing = ++s->open_choices > MOST_OPEN_CHOICES ? 2 : 0;
    for (reading way = READ_WHOLE; way < READ_NONE && !standing; way++)
        standing = try_reading(s, position, index, first_choice, placed, way);
    s->open_choices--;

    /* With no steps left, the choices that were not tried may have stood too. */
    bool doubtful = standing > 1 || (standing && !s->steps_left);
    if (doubtful && s->r->fault < REPLAY_AMBIGUOUS)
        dead_end(s, position, REPLAY_AMBIGUOUS, index);
}

static void explore(search *s, dama_position position, size_t index)
{
    replay *r = s->r;
    size_t first_choice = r->choices.count;
    placed_move placed;

    for (; (index = scan_next_step(r->game, index, s->last)) < s->last; index++) {
        if (r->game->tokens[index].kind == TOKEN_SETUP) {
            if (replay_setup(r, index, &position, NULL) &&
                dama_move_list_add(&r->trial, &(dama_move){ 0 }))
                continue;
            dead_end(s, &position, REPLAY_BAD_SETUP, index);
            return;
        }
        replay_fault fault = list_choices(r, &position, &r->game->tokens[index], &placed);
        bool forks = !fault && r->choices.count > first_choice + 1;
        s->steps_left -= s->steps_left > 0;
        if (forks)
            try_choices(s, &position, index, first_choice, &placed);
        else if (!fault && !dama_move_list_add(&r->trial, &r->choices.moves[first_choice]))
            fault = REPLAY_NO_MEMORY;
        r->choices.count = first_choice;

        if (fault)
            dead_end(s, &position, fault, index);
        if (fault || forks)
            return;
        position = dama_play(r->variant, &position, &r->trial.moves[r->trial.count - 1]);
    }
    if (!s->solutions++)
        keep_trial(r, &position, REPLAY_FINE, index);
}

bool replay_line(replay *r, const dama_position *start, size_t first, size_t last)
{
    search s = { r, last, SPARE_STEPS + 8 * (last - first) };
    r->trial.count = r->choices.count = r->moves.count = 0;
    r->fault = REPLAY_FINE;
    explore(&s, *start, first);
    if (!s.solutions && !r->fault)
        dead_end(&s, start, REPLAY_AMBIGUOUS, scan_next_step(r->game, first, last));
    return !r->fault;
}

void replay_free(replay *r)
{
    dama_move_list_free(&r->moves);
    dama_move_list_free(&r->trial);
    dama_move_list_free(&r->choices);
    dama_turn_free(&r->turn);
}
