/* Answering for a position that no table holds, but that may lead to one.
 *
 * The nearest way to a table's win is often to throw pieces away, which looks absurd and makes the
 * game longer. So once a win is in hand, the move of a search without the tables is preferred, as
 * long as it keeps that win and the game is getting on. */
#include "question.h"

#include "eval/evaluator.h"
#include "shelf.h"

#include "support/clock.h"

enum {
    PATIENCE = 8 /* plies */
};

/* Whether `move` or a recent one cannot be undone. Those run out, so the win is not put off for
 * ever. */
static bool is_getting_on(const table_rules *rules, const dama_game *game, const dama_move *move)
{
    size_t ply = dama_game_ply(game);
    for (int back = 0; back < PATIENCE; back++, ply--) {
        const dama_ply *from = dama_game_at(game, ply);
        if (ply == 0 || rules_irreversible(rules, &from->position, move))
            return true;
        move = &from->move;
    }
    return false;
}

/* Makes `line` its first move alone, with the score that the tables lead to. */
static bool rescore(const question *q, tablebase_view view, dama_line *line)
{
    dama_game *game = dama_game_copy(q->game);
    dama_line reply = { 0 };
    bool done = true;

    if (game && dama_game_play(game, &line->moves[0], NULL) &&
        dama_game_outcome(game).result == DAMA_ONGOING) {
        question next = *q;
        next.game = game;
        next.request.analyse = true;
        next.enough = DAMA_LOST;
        done = question_glance(&next, view, &reply);
    }
    dama_game_free(game);
    line->score = -reply.score - 1;
    line->nodes += reply.nodes;
    line->length = 1;
    return done;
}

static bool prefer_plain_move(const question *q, tablebase_view view, dama_line *best)
{
    dama_line plain;
    if (!question_glance(q, (tablebase_view){ 0 }, &plain))
        return false;
    if (plain.score <= DAMA_DECISIVE &&
        is_getting_on(&view.shelf->rules, q->game, &plain.moves[0]) && !rescore(q, view, &plain))
        return false;

    uint64_t nodes = best->nodes + plain.nodes;
    if (plain.score > EVALUATION_LIMIT)
        *best = plain;
    best->verdict = DAMA_WON;
    best->nodes = nodes;
    best->seconds = clock_now() - q->started;
    question_report(q, best);
    return true;
}

bool question_approach(const question *q, tablebase_view view, dama_line *best)
{
    if (q->request.analyse)
        return question_search(q, view, best);

    question until_won = *q;
    until_won.enough = DAMA_WON;
    return question_search(&until_won, view, best) &&
           (best->verdict != DAMA_WON || prefer_plain_move(q, view, best));
}
