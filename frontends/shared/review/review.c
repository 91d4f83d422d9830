/* The game is gone through from its end, so that what a move led to is known when it is judged. */
#include "review.h"

#include "judge.h"

#include "support/memory.h"

#include <math.h>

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
    *(ply ? &result->moves[ply - 1].after : &result->start) =
        (review_point){ score, review_chances(score) };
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
        review_point after = judged->after;
        if (!judge_move(r, &dama_game_at(r->game, ply + 1)->move, &next, &here, judged))
            return false;
        judged->after = after;
        result->counts[judged->side][judged->verdict]++;
        plot(r, result, ply, here.score);
    }
    return true;
}

review *review_game(const dama_game *game, const dama_level *level, const review_request *request,
                    dama_error *err)
{
    reviewer r = { allocated(dama_game_copy(game)),
                   allocated(dama_engine_new(dama_game_variant(game), level)),
                   request ? *request : (review_request){ 0 }, err };
    size_t plies = dama_game_length(game);
    review *result = allocated(calloc(1, sizeof *result + plies * sizeof *result->moves));
    result->plies = plies;
    bool done = go_through(&r, result);
    dama_engine_free(r.engine);
    dama_game_free(r.game);
    if (done)
        return result;
    free(result);
    return NULL;
}
