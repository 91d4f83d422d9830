#include "corpus.h"

#include "support/array.h"
#include "support/random.h"

enum {
    ROUND_POSITIONS = 1 << 20,
    HOLD_OUT_ONE_IN = 32,
    MOST_HELD_OUT = 1 << 17
};

static int mirror_of(const dama_topology *topology, int cell)
{
    const dama_square *square = &topology->square[cell];
    return topology->cell_at[square->y][topology->width - 1 - square->x];
}

static unsigned mirrored_directions(unsigned mask)
{
    unsigned mirrored = 0;
    for (int direction = 0; direction < DAMA_DIRECTIONS; direction++)
        mirrored |= (mask >> direction & 1) << (2 * DAMA_NORTH + DAMA_DIRECTIONS - direction) % 8;
    return mirrored;
}

/* Whether the rules know no left from right. A word cannot be mirrored. */
static bool is_symmetric(const dama_variant *variant)
{
    const dama_facts *facts = variant->facts;
    const unsigned masks[] = { facts->man.moves, facts->man.captures, facts->king.moves,
                               facts->king.captures };
    const dama_topology *topology = variant->topology;
    bool symmetric = !variant->next_word;
    for (size_t i = 0; i < COUNT_OF(masks); i++)
        symmetric &= mirrored_directions(masks[i]) == masks[i];
    for (int i = 0; symmetric && i < topology->count; i++) {
        int cell = topology->order[i], image = mirror_of(topology, cell);
        symmetric = image != DAMA_NO_CELL;
        for (dama_side side = DAMA_WHITE; symmetric && side <= DAMA_BLACK; side++)
            symmetric = dama_set_has(topology->far_row[side], cell) ==
                        dama_set_has(topology->far_row[side], image);
    }
    return symmetric;
}

static void mirror(const dama_topology *topology, dama_set *cells)
{
    dama_set rest = *cells;
    for (*cells = DAMA_EMPTY_SET; dama_set_any(rest);)
        *cells = dama_set_with(*cells, mirror_of(topology, dama_set_pop(&rest)));
}

static void add_quiet_plies(sample_list *list, const scored_game *game, float lambda)
{
    float for_white = 0;
    for (size_t i = game->length; i-- > 0;) {
        const scored_ply *ply = &game->plies[i];
        bool white = ply->position.turn == DAMA_WHITE;
        if (ply->marks & PLY_SCORED) {
            float later = i == game->length - 1 || ply->marks & PLY_EXPLORED ? 0 : lambda;
            float searched = share_for((float)(white ? ply->score : -ply->score) / ODDS_ONE);
            for_white = later * for_white + (1 - later) * searched;
        }
        if (ply->marks & PLY_QUIET)
            ARRAY_PUSH(list->samples, list->count, list->capacity) =
                (sample){ ply->position, white ? for_white : 1 - for_white };
    }
}

static bool is_held_out(const scored_game *game)
{
    return game->checksum % HOLD_OUT_ONE_IN == 0;
}

/* Reservoir sampling. */
static void hold_out(corpus *c, const scored_game *game)
{
    sample_list *list = &c->held_out;
    size_t kept = list->count;
    add_quiet_plies(list, game, c->plan.lambda);
    for (size_t i = kept; i < list->count; i++) {
        size_t seen = c->held_out_seen++;
        size_t place = kept < MOST_HELD_OUT ? kept++ : dama_hash_mix(0, seen) % (seen + 1);
        if (place < MOST_HELD_OUT)
            list->samples[place] = list->samples[i];
    }
    list->count = kept;
}

bool corpus_open(corpus *c, const corpus_plan *plan, dama_error *err)
{
    *c = (corpus){ *plan, .next = allocated(calloc(plan->path_count, sizeof(off_t))),
                   .ends = allocated(calloc(plan->path_count, sizeof(off_t))) };
    for (size_t i = 0; i < plan->path_count; i++) {
        games_file f = games_open(plan->paths[i], plan->rules, err);
        for (scored_game game; games_read(&f, &game); c->games++) {
            c->checksum = checksum_add(c->checksum, game.checksum);
            if (is_held_out(&game))
                hold_out(c, &game);
            else
                c->positions += quiet_plies(&game);
        }
        c->ends[i] = f.offset;
        if (!games_close(&f))
            return false;
    }
    c->rounds = (c->positions + ROUND_POSITIONS - 1) / ROUND_POSITIONS;
    if (c->positions && c->held_out.count)
        return true;
    if (c->games < FEWEST_GAMES)
        return dama_fail(err, "%zu games are too few to train on; make some hundreds at least",
                         c->games);
    return dama_fail(err, "the %zu games are too short, or too much alike, to train on", c->games);
}

void corpus_close(corpus *c)
{
    free(c->held_out.samples);
    free(c->round.samples);
    free(c->next);
    free(c->ends);
}

static void shuffle(corpus *c, uint64_t random)
{
    const dama_topology *topology = c->plan.rules->variant->topology;
    bool mirrors = is_symmetric(c->plan.rules->variant);
    for (size_t i = 0; i < c->round.count; i++) {
        sample next = c->round.samples[i];
        if (mirrors && random_below(&random, 2)) {
            mirror(topology, &next.position.pieces[DAMA_WHITE]);
            mirror(topology, &next.position.pieces[DAMA_BLACK]);
            mirror(topology, &next.position.kings);
        }
        sample *place = &c->round.samples[random_below(&random, i + 1)];
        c->round.samples[i] = *place;
        *place = next;
    }
}

bool corpus_read_round(corpus *c, size_t number, uint64_t seed, dama_error *err)
{
    c->round.count = 0;
    for (size_t i = 0; i < c->plan.path_count; i++) {
        off_t until = c->ends[i] * (off_t)(number + 1) / (off_t)c->rounds;
        games_file f = games_open(c->plan.paths[i], c->plan.rules, err);
        games_seek(&f, number ? c->next[i] : f.offset);
        for (scored_game game; f.offset < until && games_read(&f, &game);)
            if (!is_held_out(&game))
                add_quiet_plies(&c->round, &game, c->plan.lambda);
        c->next[i] = f.offset;
        if (!games_close(&f))
            return false;
        if (f.offset < until)
            return dama_fail(err, "%s: it has been cut short since training began", f.path);
    }
    shuffle(c, seed);
    return true;
}
