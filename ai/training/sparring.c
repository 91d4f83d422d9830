#include "sparring.h"

#include "eval/network/network.h"

#include "support/random.h"

#include <stdlib.h>

enum {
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

typedef struct session {
    const bout *bout;
    dama_game *game;
    uint64_t random;
    int clear_plies, dead_plies; /* in a row */
    dama_error *err;
} session;

bool sparrer_init(sparrer *s, const dama_variant *variant, const dama_level *level)
{
    const dama_weights *weights = &level->weights;
    bool learned = weights->network && weights->terms[DAMA_OWN][DAMA_TERM_LEARNED];
    dama_level alone = *level;
    alone.threads = 1;
    /* A limit on nodes keeps the hash table small, and that is cleared before every move. */
    if (alone.limits.depth && alone.limits.depth <= SHALLOW && !alone.limits.nodes)
        alone.limits.nodes = UINT64_C(16) << 2 * alone.limits.depth;
    *s = (sparrer){ dama_engine_new(variant, &alone),
                    learned ? weights->network->fields[FIELD_SCALE] : NAMED_SCALE };
    return s->engine != NULL;
}

static bool is_ongoing(const session *s)
{
    return dama_game_outcome(s->game).result == DAMA_ONGOING;
}

static dama_move any_move(session *s)
{
    const dama_move_list *legal = &dama_game_turn(s->game)->legal;
    return legal->moves[random_below(&s->random, legal->count)];
}

static bool search(session *s, const sparrer *who, bool analyse, dama_move *move, int *odds)
{
    dama_request request = { .seed = s->bout->seed, .analyse = analyse };
    dama_line line;
    if (!dama_engine_search(who->engine, s->game, &request, &line, s->err))
        return false;
    *move = line.moves[0];
    *odds = line.score * ODDS_ONE / who->scale;
    if (abs(*odds) > CERTAIN || abs(line.score) > DAMA_DECISIVE)
        *odds = line.score > 0 ? CERTAIN : -CERTAIN;
    return true;
}

static bool open_at_random(session *s)
{
    size_t plies =
        SHORTEST_OPENING + random_below(&s->random, LONGEST_OPENING - SHORTEST_OPENING + 1);
    bool good = dama_game_seek(s->game, 0) || dama_fail(s->err, "out of memory");
    for (; good && plies > 0 && is_ongoing(s); plies--) {
        dama_move move = any_move(s);
        good = dama_game_play(s->game, &move, s->err);
    }
    return good;
}

static bool find_opening(session *s)
{
    int odds = CERTAIN;
    dama_move move;
    for (int attempt = 0; attempt < OPENING_ATTEMPTS && abs(odds) > FAIR_OPENING; attempt++)
        if (!open_at_random(s) || (is_ongoing(s) && !search(s, s->bout->judge, true, &move, &odds)))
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
static bool consider(session *s, scored_ply *ply, dama_move *move)
{
    const dama_turn *turn = dama_game_turn(s->game);
    *ply = (scored_ply){ turn->position, .marks = is_quiet(&turn->legal) ? PLY_QUIET : 0 };
    *move = turn->legal.moves[0];
    if (turn->legal.count == 1)
        return true;
    if (!search(s, s->bout->sides[turn->position.turn], false, move, &ply->score))
        return false;
    ply->marks |= PLY_SCORED;
    if (s->bout->explores && random_below(&s->random, EXPLORE_ONE_IN) == 0) {
        ply->marks |= PLY_EXPLORED;
        *move = any_move(s);
    }
    return true;
}

static bool is_settled(session *s, const scored_ply *ply, const dama_move *move)
{
    if (!(ply->marks & PLY_SCORED))
        return false;
    bool idle = dama_set_has(ply->position.kings, move->from) && !dama_set_any(move->captured);
    s->clear_plies = abs(ply->score) >= CLEAR_LEAD ? s->clear_plies + 1 : 0;
    s->dead_plies = abs(ply->score) <= DEAD_LEVEL ? s->dead_plies + idle : 0;
    return s->clear_plies >= CLEAR_PLIES || s->dead_plies >= DEAD_PLIES;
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

static bool play(session *s, scored_game *record)
{
    bool to_the_end = !s->bout->explores || random_below(&s->random, PLAY_OUT_ONE_IN) == 0;
    for (record->length = 0; is_ongoing(s) && record->length < LONGEST_GAME - 1;) {
        scored_ply *ply = &record->plies[record->length++];
        dama_move move;
        if (!consider(s, ply, &move))
            return false;
        if (!to_the_end && is_settled(s, ply, &move))
            return true;
        if (!dama_game_play(s->game, &move, s->err))
            return false;
    }
    record->plies[record->length++] = last_ply(s->game);
    return true;
}

bool spar(const bout *b, scored_game *record, dama_error *err)
{
    session s = { b, dama_game_new(b->variant, b->rule_set, NULL), b->seed, .err = err };
    bool played = s.game ? find_opening(&s) && play(&s, record) : dama_fail(err, "out of memory");
    dama_game_free(s.game);
    return played;
}
