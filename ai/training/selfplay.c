/* Many quick games on several threads, with a result that does not depend on how many. */
#include "games.h"
#include "training.h"

#include "support/memory.h"
#include "support/random.h"

#include <dama/engine.h>
#include <dama/private/parallel.h>

#include <stdatomic.h>

enum {
    BATCH = 32 * DAMA_MAX_THREADS, /* games; threads wait for each other only at the end of one */
    SHORTEST_OPENING = 2,
    LONGEST_OPENING = 11,
    OPENING_ATTEMPTS = 8,
    FAIR_OPENING = ODDS_ONE,
    EXPLORE_ONE_IN = 80,
    /* Most games stop once they have nothing more to teach. The rest show whether that was so. */
    PLAY_OUT_ONE_IN = 6,
    CLEAR_LEAD = 4 * ODDS_ONE,
    CLEAR_PLIES = 4,
    DEAD_LEVEL = ODDS_ONE / 4,
    DEAD_PLIES = 8,
    HALVING_PLIES = 16, /* a win so far off has half the log-odds of one in hand */
    SHALLOW = 10,
    NAMED_SCALE = 100 /* until something better is known, a man is one unit of log-odds */
};

typedef struct player {
    dama_engine *engine;
    int scale; /* its score for one unit of log-odds */
} player;

/* One game while it is being played. */
typedef struct playout {
    player sides[2], judge; /* the judge scores openings */
    uint64_t seed;          /* the game depends on nothing else that changes */
    bool explores;          /* now and then a move is random */
    dama_game *game;
    uint64_t random;
    int clear_plies, dead_plies; /* in a row */
    dama_error *err;
} playout;

static player player_for(const dama_variant *variant, const dama_level *level)
{
    const dama_weights *weights = &level->weights;
    bool learned = weights->network && weights->terms[DAMA_OWN][DAMA_TERM_LEARNED];
    dama_level alone = *level;
    alone.threads = 1;
    /* A limit on nodes keeps the hash table small, and that is cleared before every move. */
    if (alone.limits.depth && alone.limits.depth <= SHALLOW && !alone.limits.nodes)
        alone.limits.nodes = UINT64_C(16) << 2 * alone.limits.depth;
    return (player){ allocated(dama_engine_new(variant, &alone)),
                     learned ? weights->network->fields[FIELD_SCALE] : NAMED_SCALE };
}

static bool is_ongoing(const playout *p)
{
    return dama_game_outcome(p->game).result == DAMA_ONGOING;
}

static dama_move any_move(playout *p)
{
    const dama_move_list *legal = &dama_game_turn(p->game)->legal;
    return legal->moves[random_below(&p->random, legal->count)];
}

/* CERTAIN is kept for a win that the search or the tables prove. */
static int odds_of(const dama_line *line, int scale)
{
    bool proven =
        abs(line->score) > DAMA_DECISIVE || line->verdict == DAMA_WON || line->verdict == DAMA_LOST;
    int size = abs(line->score) * ODDS_ONE / scale;
    size = proven ? CERTAIN : size < CERTAIN ? size : CERTAIN - 1;
    return line->score < 0 ? -size : size;
}

static bool search(playout *p, player who, bool analyse, dama_move *move, int *odds)
{
    dama_request request = { .seed = p->seed, .analyse = analyse };
    dama_line line;
    if (!dama_engine_search(who.engine, p->game, &request, &line, p->err))
        return false;
    *move = line.moves[0];
    *odds = odds_of(&line, who.scale);
    return true;
}

static bool is_certain(const scored_ply *ply)
{
    return abs(ply->score) == CERTAIN;
}

static bool open_at_random(playout *p)
{
    size_t plies =
        SHORTEST_OPENING + random_below(&p->random, LONGEST_OPENING - SHORTEST_OPENING + 1);
    bool good = dama_game_seek(p->game, 0) || dama_fail(p->err, "out of memory");
    for (; good && plies > 0 && is_ongoing(p); plies--) {
        dama_move move = any_move(p);
        good = dama_game_play(p->game, &move, p->err);
    }
    return good;
}

static bool find_opening(playout *p)
{
    int odds = CERTAIN;
    dama_move move;
    for (int attempt = 0; attempt < OPENING_ATTEMPTS && abs(odds) > FAIR_OPENING; attempt++)
        if (!open_at_random(p) || (is_ongoing(p) && !search(p, p->judge, true, &move, &odds)))
            return false;
    return true;
}

static bool is_quiet(const dama_move_list *legal)
{
    for (size_t i = 0; i < legal->count; i++)
        if (!dama_set_any(legal->moves[i].captured))
            return true;
    return false;
}

/* Fills in `ply` for the game's position, and chooses the move to play from it. */
static bool consider(playout *p, scored_ply *ply, dama_move *move)
{
    const dama_turn *turn = dama_game_turn(p->game);
    *ply = (scored_ply){ turn->position, .marks = is_quiet(&turn->legal) ? PLY_QUIET : 0 };
    *move = turn->legal.moves[0];
    if (turn->legal.count == 1)
        return true;
    if (!search(p, p->sides[turn->position.turn], false, move, &ply->score))
        return false;
    ply->marks |= PLY_SCORED;
    if (p->explores && !is_certain(ply) && random_below(&p->random, EXPLORE_ONE_IN) == 0) {
        ply->marks |= PLY_EXPLORED;
        *move = any_move(p);
    }
    return true;
}

static bool is_settled(playout *p, const scored_ply *ply, const dama_move *move)
{
    if (!(ply->marks & PLY_SCORED) || is_certain(ply))
        return false;
    bool idle = dama_set_has(ply->position.kings, move->from) && !dama_set_any(move->captured);
    p->clear_plies = abs(ply->score) >= CLEAR_LEAD ? p->clear_plies + 1 : 0;
    p->dead_plies = abs(ply->score) <= DEAD_LEVEL ? p->dead_plies + idle : 0;
    return p->clear_plies >= CLEAR_PLIES || p->dead_plies >= DEAD_PLIES;
}

/* A game that is still going at the greatest length is a draw. */
static scored_ply last_ply(const dama_game *game)
{
    scored_ply ply = { dama_game_turn(game)->position, .marks = PLY_SCORED };
    dama_result result = dama_game_outcome(game).result;
    if (result == DAMA_WHITE_WINS || result == DAMA_BLACK_WINS)
        ply.score =
            (result == DAMA_WHITE_WINS) == (ply.position.turn == DAMA_WHITE) ? CERTAIN : -CERTAIN;
    return ply;
}

/* If all wins were alike, a network could tell that an ending is won, but not show the way. So a
 * proven win is played out, and counts for less the longer that takes. */
static void discount_far_wins(scored_game *record)
{
    for (size_t i = 0; i < record->length; i++) {
        scored_ply *ply = &record->plies[i];
        if (is_certain(ply))
            ply->score = ply->score * HALVING_PLIES / (int)(HALVING_PLIES + record->length - 1 - i);
    }
}

static bool play_out(playout *p, scored_game *record)
{
    bool to_the_end = !p->explores || random_below(&p->random, PLAY_OUT_ONE_IN) == 0;
    for (record->length = 0; is_ongoing(p) && record->length < LONGEST_GAME - 1;) {
        scored_ply *ply = &record->plies[record->length++];
        dama_move move;
        if (!consider(p, ply, &move))
            return false;
        if (!to_the_end && is_settled(p, ply, &move))
            return true;
        if (!dama_game_play(p->game, &move, p->err))
            return false;
    }
    record->plies[record->length++] = last_ply(p->game);
    return true;
}

/* What one thread plays with. Its engines are made when it first needs them. */
typedef struct worker {
    player level, rival;
    dama_error failure;
} worker;

typedef struct run {
    const selfplay_plan *plan;
    selfplay_tally *tally;
    worker *workers;
    games_file file;
    bool stopped;
    size_t first; /* the number of the batch's first game */
    /* A game waits here for those before it, so that the file has them in order. */
    _Atomic(scored_game *) finished[BATCH + 1];
} run;

static bool play(const selfplay_plan *plan, worker *w, size_t number, scored_game *record)
{
    const dama_variant *variant = plan->rules->variant;
    if (!w->level.engine)
        w->level = player_for(variant, plan->level);
    if (!w->rival.engine && plan->rival)
        w->rival = player_for(variant, plan->rival);

    uint64_t seed = dama_hash_mix(dama_hash_mix(3, plan->seed), plan->rival ? number / 2 : number);
    playout p = { .judge = w->level,
                  .seed = seed,
                  .explores = !plan->rival,
                  .game = allocated(dama_game_new(variant, plan->rule_set, NULL)),
                  .random = seed,
                  .err = &w->failure };
    p.sides[number % 2] = w->level;
    p.sides[1 - number % 2] = plan->rival ? w->rival : w->level;
    bool played = find_opening(&p) && play_out(&p, record);
    if (played)
        discount_far_wins(record);
    dama_game_free(p.game);
    return played;
}

/* Only on the caller's thread. */
static bool store_finished(run *r)
{
    const selfplay_plan *plan = r->plan;
    selfplay_tally *tally = r->tally;
    while (!r->stopped && r->finished[tally->games - r->first]) {
        scored_game *game = atomic_exchange(&r->finished[tally->games - r->first], NULL);
        const scored_ply *last = &game->plies[game->length - 1];
        int result = last->position.turn == tally->games % 2 ? last->score : -last->score;
        tally->games++;
        tally->new_games++;
        tally->positions += quiet_plies(game);
        tally->wins += result > 0;
        tally->losses += result < 0;
        r->stopped = (plan->path && !games_add(&r->file, game)) ||
                     (plan->proceed && !plan->proceed(plan->context, tally));
        free(game);
    }
    return !r->stopped;
}

static bool play_task(void *work, uint64_t index, int thread)
{
    run *r = work;
    scored_game *game = allocated(malloc(sizeof *game));
    if (!play(r->plan, &r->workers[thread], r->first + index, game)) {
        free(game);
        return false;
    }
    r->finished[index] = game;
    return thread != 0 || store_finished(r);
}

bool selfplay(const selfplay_plan *plan, selfplay_tally *tally, dama_error *err)
{
    run r = {
        plan, tally, allocated(calloc((size_t)plan->jobs, sizeof(worker))), { .good = true }
    };
    *tally = (selfplay_tally){ 0 };
    if (plan->path)
        r.file = games_open_to_add(plan->path, plan->rules, &tally->games, err);
    for (bool goes_on = r.file.good; goes_on && tally->games < plan->games;) {
        size_t left = plan->games - tally->games;
        r.first = tally->games;
        goes_on = dama_parallel_for(&(dama_threads){ plan->jobs }, left < BATCH ? left : BATCH,
                                    play_task, &r) &&
                  store_finished(&r);
    }

    bool good = games_close(&r.file);
    for (size_t i = 0; i < BATCH; i++)
        free(r.finished[i]);
    for (worker *w = r.workers; w < r.workers + plan->jobs; w++) {
        good = good && (!*w->failure.message || dama_fail(err, "%s", w->failure.message));
        dama_engine_free(w->level.engine);
        dama_engine_free(w->rival.engine);
    }
    free(r.workers);
    return good;
}
