/* The game is gone through from its end, so that what a move led to is known when it is judged. */
#include "review.h"

#include "judge.h"

#include <math.h>
#include <stdlib.h>

enum {
    SCALE = 100 /* the score at which the chances are 73% */
};

double review_chances(int score)
{
    return 1 / (1 + exp(-fmax(-30, fmin(30, (double)score / SCALE))));
}

bool review_is_notable(const review_move *move)
{
    return move->verdict != REVIEW_GOOD || move->missed.line.length || move->allowed.line.length;
}

static void plot(const reviewer *r, review *result, size_t ply, int score)
{
    if (dama_game_turn(r->game)->position.turn == DAMA_BLACK)
        score = -score;
    result->points[ply] = (review_point){ score, review_chances(score) };
    if (r->request.progress)
        r->request.progress(r->request.context, result->plies + 1 - ply, result->plies + 1);
}

static bool go_through(reviewer *r, review *result)
{
    finding next, here;
    if (!dama_game_seek(r->game, result->plies))
        return dama_fail(r->err, "out of memory");
    if (!judge_end(r, &next))
        return false;
    plot(r, result, result->plies, next.score);

    for (size_t ply = result->plies; ply--; next = here) {
        review_move *judged = &result->moves[ply];
        if (!dama_game_seek(r->game, ply))
            return dama_fail(r->err, "out of memory");
        if (!judge_move(r, &dama_game_at(r->game, ply + 1)->move, &next, &here, judged))
            return false;
        result->counts[judged->side][judged->verdict]++;
        plot(r, result, ply, here.score);
    }
    return true;
}

static review *review_new(size_t plies)
{
    review *r = calloc(1, sizeof *r);
    if (r)
        *r = (review){ plies, calloc(plies + 1, sizeof *r->points),
                       calloc(plies + 1, sizeof *r->moves) };
    if (r && r->points && r->moves)
        return r;
    review_free(r);
    return NULL;
}

review *review_game(const dama_game *game, const dama_level *level, const review_request *request,
                    dama_error *err)
{
    reviewer r = { dama_game_copy(game), dama_engine_new(dama_game_variant(game), level),
                   request ? *request : (review_request){ 0 }, err };
    review *result = review_new(dama_game_length(game));
    bool done =
        r.game && r.engine && result ? go_through(&r, result) : dama_fail(err, "out of memory");
    dama_engine_free(r.engine);
    dama_game_free(r.game);
    if (done)
        return result;
    review_free(result);
    return NULL;
}

void review_free(review *r)
{
    if (!r)
        return;
    free(r->points);
    free(r->moves);
    free(r);
}
