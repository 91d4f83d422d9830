/* The game is gone through from its end, so that what a move led to is known when it is judged. */
#include "review.h"

#include "support/memory.h"

#include <math.h>
#include <string.h>

enum {
    SCALE = 100,      /* the score at which the chances are 73% */
    SHOT_MARGIN = 50, /* what a shot must be worth over the alternative, in a level game */
    MOST_SHOTS_TRIED = 4,
    PLIES_SHOWN = 8 /* of a better line, unless it would end among captures */
};

/* The loss of chances from which each verdict starts. */
static const double thresholds[REVIEW_VERDICTS] = { 0, 0.07, 0.13, 0.2 };

/* Its scores are for the side to move. */
typedef struct finding {
    int score;
    review_shot shot; /* the best that it has */
    int shot_score;
} finding;

typedef struct reviewer {
    dama_game *game; /* a copy, which stands at the ply in hand */
    dama_engine *engine;
    review_request request;
    dama_error *err;
} reviewer;

double review_chances(int score)
{
    return 1 / (1 + exp(-fmax(-30, fmin(30, (double)score / SCALE))));
}

review_verdict review_verdict_for(double loss)
{
    review_verdict verdict = REVIEW_GOOD;
    while (verdict < REVIEW_BLUNDER && loss >= thresholds[verdict + 1])
        verdict++;
    return verdict;
}

bool review_is_notable(const review_move *move)
{
    return move->verdict != REVIEW_GOOD || move->missed.line.length || move->allowed.line.length;
}

static bool carries_on(const reviewer *r)
{
    return !r->request.interrupted || !r->request.interrupted(r->request.context) ||
           dama_fail(r->err, "the review was interrupted");
}

static bool search(reviewer *r, const dama_game *game, dama_line *best)
{
    dama_request request = { .seed = r->request.seed,
                             .analyse = true,
                             .interrupted = r->request.interrupted,
                             .context = r->request.context };
    return dama_engine_search(r->engine, game, &request, best, r->err) && carries_on(r);
}

static bool evaluate(reviewer *r, const dama_game *game, int *score)
{
    dama_result result = dama_game_outcome(game).result;
    dama_result win = dama_win_for(dama_game_turn(game)->position.turn, DAMA_NO_REASON).result;
    dama_line best = { .score = result == DAMA_DRAW ? 0 : result == win ? DAMA_WIN : -DAMA_WIN };
    if (result == DAMA_ONGOING && !search(r, game, &best))
        return false;
    *score = best.score;
    return true;
}

/* A score from one ply on, as it is for the side that moved there. */
static int backed_up(int score)
{
    return -score + (score > DAMA_DECISIVE) - (score < -DAMA_DECISIVE);
}

/* Searches as deeply behind `move` as was done behind the one that was played. */
static bool evaluate_move(reviewer *r, const dama_move *move, int *score)
{
    dama_game *game = allocated(dama_game_copy(r->game));
    bool done = dama_game_play(game, move, r->err) && evaluate(r, game, score);
    *score = done ? backed_up(*score) : 0;
    dama_game_free(game);
    return done;
}

/* Scores grow large and loose once a game is decided, and the margin with them. */
static bool clearly_better(int score, int other)
{
    return score - other >= SHOT_MARGIN + (abs(score) + abs(other)) / 8;
}

typedef struct option {
    const dama_move *move;
    int score;
} option;

static bool find_shot(reviewer *r, option played, option best, finding *here)
{
    const dama_turn *turn = dama_game_turn(r->game);
    for (size_t i = 0, tried = 0; i < turn->legal.count; i++) {
        const dama_move *move = &turn->legal.moves[i];
        bool is_played = dama_move_equal(move, played.move);
        bool known = is_played || dama_move_equal(move, best.move);
        int score = is_played ? played.score : best.score;
        review_shot shot = shot_starting_with(turn, move);
        if (!shot.line.length || (!known && tried++ >= MOST_SHOTS_TRIED))
            continue;
        if (!known && !evaluate_move(r, move, &score))
            return false;
        if (!here->shot.line.length || score > here->shot_score) {
            here->shot = shot;
            here->shot_score = score;
        }
    }
    return true;
}

static review_line shortened(const dama_line *line)
{
    review_line shown = { line->length < PLIES_SHOWN ? line->length : PLIES_SHOWN };
    while (shown.length < line->length && dama_set_any(line->moves[shown.length].captured))
        shown.length++;
    memcpy(shown.moves, line->moves, (size_t)shown.length * sizeof *line->moves);
    return shown;
}

static void give_verdict(review_move *judged, int played, int best, const review_line *better)
{
    judged->loss = review_chances(best) - review_chances(played);
    judged->verdict = review_verdict_for(judged->loss);
    if (judged->verdict != REVIEW_GOOD)
        judged->better = *better;
}

/* The engine's choice, or the move played if that is as good. */
static bool find_best(reviewer *r, option played, option *best, review_line *line)
{
    dama_line found;
    *best = played;
    if (dama_game_turn(r->game)->legal.count == 1)
        return true;
    if (!search(r, r->game, &found))
        return false;
    if (dama_move_equal(found.moves, played.move))
        return true;

    /* A loss may only be what the later search saw and this one could not. */
    double loss = review_chances(found.score) - review_chances(played.score);
    bool matters =
        loss >= thresholds[REVIEW_INACCURACY] || clearly_better(found.score, played.score);
    if (matters && !evaluate_move(r, found.moves, &found.score))
        return false;
    *line = shortened(&found);
    if (found.score > played.score)
        *best = (option){ line->moves, found.score };
    return true;
}

static bool judge_move(reviewer *r, const dama_move *move, const finding *next, finding *here,
                       review_move *judged)
{
    option played = { move, backed_up(next->score) }, best;
    review_line better = { 0 };
    *here = (finding){ 0 };
    if (!carries_on(r) || !find_best(r, played, &best, &better) ||
        !find_shot(r, played, best, here))
        return false;

    /* A long combination can lie beyond what the engine saw before it was shown the first move. */
    bool has_shot = here->shot.line.length > 0,
         shot_is_best = has_shot && here->shot_score > best.score;
    here->score = shot_is_best ? here->shot_score : best.score;
    judged->side = dama_game_turn(r->game)->position.turn;
    give_verdict(judged, played.score, here->score, shot_is_best ? &here->shot.line : &better);

    if (has_shot && clearly_better(here->shot_score, played.score))
        judged->missed = here->shot;
    if (next->shot.line.length && clearly_better(here->score, backed_up(next->shot_score)))
        judged->allowed = next->shot;
    return true;
}

/* A game may have been given up, or cut short, with a shot still on the board. */
static bool judge_end(reviewer *r, finding *end, review_line *sequel)
{
    dama_line line;
    *end = (finding){ 0 };
    dama_game_conclude(r->game, (dama_outcome){ .result = DAMA_ONGOING });
    if (dama_game_outcome(r->game).result != DAMA_ONGOING)
        return evaluate(r, r->game, &end->score);
    if (!search(r, r->game, &line))
        return false;
    *sequel = shortened(&line);
    option best = { line.moves, end->score = line.score };
    return find_shot(r, best, best, end);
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
    if (!judge_end(r, &next, &result->sequel))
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
