#include "selfplay.h"

#include "eval/network/network.h"
#include "games.h"

#include "support/random.h"

#include <pthread.h>
#include <stdlib.h>

enum {
    QUEUE = 4 * DAMA_MAX_THREADS,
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
    SHALLOW = 10,
    NAMED_SCALE = 100 /* until something better is known, a man is one unit of log-odds */
};

typedef struct player {
    dama_engine *engine;
    int scale; /* its score for one unit of log-odds */
} player;

/* One game while it is being played. */
typedef struct playout {
    const player *sides[2];
    const player *judge; /* of openings */
    uint64_t seed;       /* the game depends on nothing else that changes */
    bool explores;       /* now and then a move is random */
    dama_game *game;
    uint64_t random;
    int clear_plies, dead_plies; /* in a row */
    dama_error *err;
} playout;

static bool player_init(player *p, const dama_variant *variant, const dama_level *level)
{
    const dama_weights *weights = &level->weights;
    bool learned = weights->network && weights->terms[DAMA_OWN][DAMA_TERM_LEARNED];
    dama_level alone = *level;
    alone.threads = 1;
    /* A limit on nodes keeps the hash table small, and that is cleared before every move. */
    if (alone.limits.depth && alone.limits.depth <= SHALLOW && !alone.limits.nodes)
        alone.limits.nodes = UINT64_C(16) << 2 * alone.limits.depth;
    *p = (player){ dama_engine_new(variant, &alone),
                   learned ? weights->network->fields[FIELD_SCALE] : NAMED_SCALE };
    return p->engine != NULL;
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

static bool search(playout *p, const player *who, bool analyse, dama_move *move, int *odds)
{
    dama_request request = { .seed = p->seed, .analyse = analyse };
    dama_line line;
    if (!dama_engine_search(who->engine, p->game, &request, &line, p->err))
        return false;
    *move = line.moves[0];
    *odds = line.score * ODDS_ONE / who->scale;
    if (abs(*odds) > CERTAIN || abs(line.score) > DAMA_DECISIVE)
        *odds = line.score > 0 ? CERTAIN : -CERTAIN;
    return true;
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
    if (p->explores && random_below(&p->random, EXPLORE_ONE_IN) == 0) {
        ply->marks |= PLY_EXPLORED;
        *move = any_move(p);
    }
    return true;
}

static bool is_settled(playout *p, const scored_ply *ply, const dama_move *move)
{
    if (!(ply->marks & PLY_SCORED))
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

/* A game that waits for those before it, so that the file has them in order. */
typedef struct finished {
    size_t size, positions;
    int result; /* above 0 if the level won */
    uint8_t bytes[];
} finished;

/* What one thread plays with. */
typedef struct worker {
    player level, rival;
    scored_game game;
    game_record record;
} worker;

typedef struct run {
    const selfplay_plan *plan;
    worker *workers;
    size_t first;         /* the number of the first new game */
    pthread_mutex_t lock; /* guards the rest */
    pthread_cond_t has_room;
    games_file file;
    selfplay_tally tally;
    finished *queue[QUEUE];
    bool stopped, failed;
    dama_error *err;
} run;

static finished *sum_up(const worker *w, dama_side level_side)
{
    const scored_ply *last = &w->game.plies[w->game.length - 1];
    finished *f = malloc(sizeof *f + w->record.size);
    if (!f)
        return NULL;
    *f = (finished){ w->record.size, 0,
                     last->position.turn == level_side ? last->score : -last->score };
    memcpy(f->bytes, w->record.bytes, f->size);
    for (const scored_ply *ply = w->game.plies; ply <= last; ply++)
        f->positions += (ply->marks & PLY_QUIET) != 0;
    return f;
}

/* NULL on failure. */
static finished *play(const selfplay_plan *plan, worker *w, size_t number, dama_error *err)
{
    const dama_variant *variant = plan->rules->variant;
    if ((!w->level.engine && !player_init(&w->level, variant, plan->level)) ||
        (plan->rival && !w->rival.engine && !player_init(&w->rival, variant, plan->rival)))
        return NULL;

    dama_side side = (dama_side)(number % 2);
    uint64_t seed = dama_hash_mix(dama_hash_mix(3, plan->seed), plan->rival ? number / 2 : number);
    playout p = { .judge = &w->level,
                  .seed = seed,
                  .explores = !plan->rival,
                  .game = dama_game_new(variant, plan->rule_set, NULL),
                  .random = seed,
                  .err = err };
    p.sides[side] = &w->level;
    p.sides[dama_opponent(side)] = plan->rival ? &w->rival : &w->level;
    bool played = p.game && find_opening(&p) && play_out(&p, &w->game);
    dama_game_free(p.game);
    if (!played)
        return NULL;
    record_encode(&w->record, variant->topology, &w->game);
    return sum_up(w, side);
}

static void fail(run *r, const dama_error *why)
{
    if (!r->failed)
        dama_fail(r->err, "%s", why->message);
    r->failed = r->stopped = true;
}

static void drain_queue(run *r)
{
    selfplay_tally *tally = &r->tally;
    dama_error why;
    for (finished *f; !r->stopped && (f = r->queue[tally->games % QUEUE]); free(f)) {
        r->queue[tally->games++ % QUEUE] = NULL;
        tally->new_games++;
        tally->positions += f->positions;
        tally->wins += f->result > 0;
        tally->losses += f->result < 0;
        if (r->file.stream && !games_add(&r->file, f->bytes, f->size, &why))
            fail(r, &why);
        else if (r->plan->proceed && !r->plan->proceed(r->plan->context, tally))
            r->stopped = true;
    }
}

static bool play_and_queue(void *work, uint64_t index, int thread)
{
    run *r = work;
    size_t number = r->first + index;
    dama_error why = { "out of memory" };
    finished *f = play(r->plan, &r->workers[thread], number, &why);

    pthread_mutex_lock(&r->lock);
    if (!f)
        fail(r, &why);
    while (!r->stopped && number - r->tally.games >= QUEUE)
        pthread_cond_wait(&r->has_room, &r->lock);
    if (r->stopped)
        free(f);
    else
        r->queue[number % QUEUE] = f;
    drain_queue(r);
    bool goes_on = !r->stopped;
    pthread_cond_broadcast(&r->has_room);
    pthread_mutex_unlock(&r->lock);
    return goes_on;
}

bool selfplay(const selfplay_plan *plan, selfplay_tally *tally, dama_error *err)
{
    run r = { plan, calloc((size_t)plan->jobs, sizeof(worker)), .lock = PTHREAD_MUTEX_INITIALIZER,
              .has_room = PTHREAD_COND_INITIALIZER, .err = err };
    bool ready = r.workers ? !plan->path || games_open_to_add(&r.file, plan->path, plan->rules,
                                                              &r.tally.games, err)
                           : dama_fail(err, "out of memory");
    r.first = r.tally.games;
    if (ready && r.first < plan->games)
        dama_parallel_for(&(dama_threads){ plan->jobs }, plan->games - r.first, play_and_queue, &r);

    games_close(&r.file);
    for (size_t i = 0; i < QUEUE; i++)
        free(r.queue[i]);
    for (int i = 0; r.workers && i < plan->jobs; i++) {
        dama_engine_free(r.workers[i].level.engine);
        dama_engine_free(r.workers[i].rival.engine);
    }
    free(r.workers);
    *tally = r.tally;
    return ready && !r.failed;
}
