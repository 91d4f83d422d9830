/* A search in which the attacker may stop at any quiet moment, and may only make moves that leave
 * the defender nothing to do but capture. */
#include "shot.h"

#include "support/memory.h"

#include <dama/private/turn.h>

#include <string.h>

enum {
    MAN = 2,
    SHORT_KING = 3,
    LONG_KING = 5,
    VICTORY = 1000,
    MOST_OFFERS = 6, /* quiet moves by the attacker */
    MOST_NODES = 50000
};

typedef struct hunt {
    const dama_variant *variant;
    dama_side attacker;
    int start; /* the balance before the shot */
    int nodes_left;
    bool cut_short;                        /* some line could have gone on, with one more offer */
    dama_move_list moves[DAMA_MAX_PV + 1]; /* by ply */
} hunt;

typedef struct window {
    int alpha, beta;
} window;

int shot_balance(const dama_variant *variant, const dama_position *position, dama_side side)
{
    int king = variant->facts->king_range == DAMA_SHORT ? SHORT_KING : LONG_KING;
    dama_side other = dama_opponent(side);
    return MAN * (dama_set_count(dama_men_of(position, side)) -
                  dama_set_count(dama_men_of(position, other))) +
           king * (dama_set_count(dama_kings_of(position, side)) -
                   dama_set_count(dama_kings_of(position, other)));
}

static int gain(const hunt *h, const dama_position *position)
{
    return shot_balance(h->variant, position, h->attacker) - h->start;
}

static bool captures(const dama_move *move)
{
    return dama_set_any(move->captured);
}

static bool all_capture(const dama_move_list *list)
{
    for (size_t i = 0; i < list->count; i++)
        if (!captures(&list->moves[i]))
            return false;
    return list->count > 0;
}

static void prepend(review_line *line, const dama_move *move, const review_line *rest)
{
    line->length = rest->length + 1;
    line->moves[0] = *move;
    memcpy(line->moves + 1, rest->moves, (size_t)rest->length * sizeof *move);
}

static int follow(hunt *h, const dama_position *before, const dama_move *move, int ply, int offers,
                  window w, review_line *line);

/* The best gain for the side to move's purposes, among the moves listed for `ply`. */
static int choose(hunt *h, const dama_position *position, int ply, int offers, window w,
                  review_line *line)
{
    const dama_move_list *moves = &h->moves[ply];
    bool attacking = position->turn == h->attacker;
    int best = !attacking ? VICTORY + 1 : all_capture(moves) ? -VICTORY - 1 : gain(h, position);

    for (size_t i = 0; i < moves->count && (attacking ? best < w.beta : best > w.alpha); i++) {
        const dama_move *move = &moves->moves[i];
        review_line rest;
        if (attacking)
            w.alpha = best > w.alpha ? best : w.alpha;
        else
            w.beta = best < w.beta ? best : w.beta;
        if (!captures(move) && !offers) {
            h->cut_short = true;
            continue;
        }
        int value = follow(h, position, move, ply + 1, offers - !captures(move), w, &rest);
        if (attacking ? value > best : value < best) {
            best = value;
            prepend(line, move, &rest);
        }
    }
    return best;
}

/* The gain once `move` is played, and in `line` the moves after it. */
static int follow(hunt *h, const dama_position *before, const dama_move *move, int ply, int offers,
                  window w, review_line *line)
{
    const dama_variant *variant = h->variant;
    dama_position position = dama_play(variant, before, move);
    dama_move_list *moves = &h->moves[ply];
    line->length = 0;
    if (ply == DAMA_MAX_PV || h->nodes_left-- <= 0)
        return -VICTORY;
    if (!dama_move_list_fill(moves, variant->legal_moves, variant, &position))
        allocated(NULL);

    dama_result result =
        variant
            ->outcome(variant, DAMA_STANDARD, &position, (dama_draw_state){ 0 }, moves->count > 0)
            .result;
    if (result == DAMA_WHITE_WINS || result == DAMA_BLACK_WINS)
        return result == dama_win_for(h->attacker, DAMA_NO_REASON).result ? VICTORY : -VICTORY;
    if (position.turn != h->attacker && !all_capture(moves))
        return captures(move) ? gain(h, &position) : -VICTORY;
    return choose(h, &position, ply, offers, w, line);
}

/* Counts the pieces, and checks that the attacker falls behind before it captures. */
static bool is_sacrifice(const hunt *h, dama_position position, review_shot *shot)
{
    bool behind = false, recaptures = false;
    for (int i = 0; i < shot->line.length; i++) {
        const dama_move *move = &shot->line.moves[i];
        *(i % 2 ? &shot->given : &shot->taken) += dama_set_count(move->captured);
        *(i % 2 ? &shot->kings_given : &shot->kings_taken) +=
            dama_set_count(dama_set_and(move->captured, position.kings));
        shot->crowns |= i % 2 == 0 && move->crowns;
        recaptures |= behind && i % 2 == 0 && captures(move);
        position = dama_play(h->variant, &position, move);
        behind |= gain(h, &position) < 0;
    }
    return recaptures;
}

review_shot shot_within(const dama_turn *turn, const dama_move *first, int nodes)
{
    hunt h = { turn->variant, turn->position.turn, .nodes_left = nodes };
    review_shot shot = { 0 };
    review_line rest;
    int won = 0;
    h.start = gain(&h, &turn->position);

    /* Where the aim is to lose pieces, giving one up is no sacrifice. */
    h.cut_short = h.variant->facts->goal != DAMA_GOAL_LOSE_ALL;
    for (int offers = 0; h.cut_short && won <= 0 && offers < MOST_OFFERS; offers++) {
        h.cut_short = false;
        won = follow(&h, &turn->position, first, 1, offers, (window){ 0, VICTORY }, &rest);
    }
    shot.wins = won == VICTORY;
    if (won > 0)
        prepend(&shot.line, first, &rest);
    if (!is_sacrifice(&h, turn->position, &shot))
        shot = (review_shot){ 0 };

    for (size_t ply = 0; ply <= DAMA_MAX_PV; ply++)
        dama_move_list_free(&h.moves[ply]);
    return shot;
}

review_shot shot_starting_with(const dama_turn *turn, const dama_move *first)
{
    return shot_within(turn, first, MOST_NODES);
}
