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

static bool is_symmetric(const dama_variant *variant)
{
    const dama_facts *facts = variant->facts;
    const unsigned masks[] = { facts->man.moves, facts->man.captures, facts->king.moves,
                               facts->king.captures };
    bool symmetric = true;
    for (size_t i = 0; i < COUNT_OF(masks); i++)
        symmetric &= mirrored_directions(masks[i]) == masks[i];
    for (int i = 0; i < variant->topology->count; i++)
        symmetric &= mirror_of(variant->topology, variant->topology->order[i]) != DAMA_NO_CELL;
    return symmetric;
}

static void mirror(const dama_topology *topology, dama_set *cells)
{
    dama_set rest = *cells;
    for (*cells = DAMA_EMPTY_SET; dama_set_any(rest);)
        *cells = dama_set_with(*cells, mirror_of(topology, dama_set_pop(&rest)));
}

/* Adds the quiet positions of the game that has just been decoded. */
static bool add_samples(const corpus *c, sample_list *list)
{
    const scored_game *game = &c->game;
    float for_white = 0;
    if (!ARRAY_RESERVE(list->samples, list->capacity, list->count + game->length))
        return false;

    for (size_t i = game->length; i-- > 0;) {
        const scored_ply *ply = &game->plies[i];
        bool white = ply->position.turn == DAMA_WHITE;
        if (ply->marks & PLY_SCORED) {
            float later = i == game->length - 1 || ply->marks & PLY_EXPLORED ? 0 : c->plan.lambda;
            float searched = share_for((float)(white ? ply->score : -ply->score) / ODDS_ONE);
            for_white = later * for_white + (1 - later) * searched;
        }
        if (ply->marks & PLY_QUIET)
            list->samples[list->count++] =
                (sample){ ply->position, white ? for_white : 1 - for_white };
    }
    return true;
}

static bool decode(corpus *c, const games_file *f, dama_error *err)
{
    return record_decode(&c->record, c->plan.rules->variant->topology, &c->game) ||
           games_damaged(f, err);
}

static bool is_held_out(const corpus *c)
{
    return record_checksum(&c->record) % HOLD_OUT_ONE_IN == 0;
}

/* Keeps a fair choice of all that have been `seen`, however many that is. */
static bool hold_out(corpus *c, size_t *seen)
{
    sample_list *list = &c->held_out;
    size_t kept = list->count;
    if (!add_samples(c, list))
        return false;
    for (size_t i = kept; i < list->count; i++, ++*seen) {
        size_t place = kept < MOST_HELD_OUT ? kept++ : dama_hash_mix(0, *seen) % (*seen + 1);
        if (place < MOST_HELD_OUT)
            list->samples[place] = list->samples[i];
    }
    list->count = kept;
    return true;
}

static bool scan_games(corpus *c, games_file *f, size_t *held_out, dama_error *err)
{
    games_status status;
    while ((status = games_read(f, &c->record, err)) == GAMES_READ) {
        if (!decode(c, f, err))
            return false;
        if (is_held_out(c) && !hold_out(c, held_out))
            return dama_fail(err, "out of memory");
        c->games++;
        c->checksum = checksum_add(c->checksum, record_checksum(&c->record));
        for (size_t i = 0; i < c->game.length && !is_held_out(c); i++)
            c->positions += (c->game.plies[i].marks & PLY_QUIET) != 0;
    }
    return status == GAMES_ENDED;
}

static bool has_enough(const corpus *c, dama_error *err)
{
    if (c->positions && c->held_out.count)
        return true;
    if (c->games < FEWEST_GAMES)
        return dama_fail(err, "%zu games are too few to train on; make some hundreds at least",
                         c->games);
    return dama_fail(err, "the %zu games are too short, or too much alike, to train on", c->games);
}

bool corpus_open(corpus *c, const corpus_plan *plan, dama_error *err)
{
    *c = (corpus){ *plan, .bookmarks = calloc(plan->path_count + 1, sizeof *c->bookmarks),
                   .mirrors = is_symmetric(plan->rules->variant) };
    size_t held_out = 0;
    bool good = c->bookmarks || dama_fail(err, "out of memory");
    for (size_t i = 0; good && i < plan->path_count; i++) {
        games_file f;
        good =
            games_open(&f, plan->paths[i], plan->rules, err) && scan_games(c, &f, &held_out, err);
        c->bookmarks[i].end = f.offset;
        games_close(&f);
    }
    c->rounds = (c->positions + ROUND_POSITIONS - 1) / ROUND_POSITIONS;
    return good && has_enough(c, err);
}

void corpus_close(corpus *c)
{
    free(c->held_out.samples);
    free(c->round.samples);
    free(c->bookmarks);
}

static bool read_slice(corpus *c, games_file *f, off_t until, dama_error *err)
{
    while (f->offset < until) {
        games_status status = games_read(f, &c->record, err);
        if (status == GAMES_ENDED)
            return dama_fail(err, "%s: it has been cut short since training began", f->path);
        if (status == GAMES_FAILED || !decode(c, f, err))
            return false;
        if (!is_held_out(c) && !add_samples(c, &c->round))
            return dama_fail(err, "out of memory");
    }
    return true;
}

static void shuffle(corpus *c, uint64_t random)
{
    const dama_topology *topology = c->plan.rules->variant->topology;
    for (size_t i = 0; i < c->round.count; i++) {
        sample next = c->round.samples[i];
        if (c->mirrors && random_below(&random, 2)) {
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
    bool good = true;
    c->round.count = 0;
    for (size_t i = 0; good && i < c->plan.path_count; i++) {
        bookmark *mark = &c->bookmarks[i];
        games_file f;
        good = games_open(&f, c->plan.paths[i], c->plan.rules, err) &&
               (number == 0 || games_seek(&f, mark->next, err)) &&
               read_slice(c, &f, mark->end * (off_t)(number + 1) / (off_t)c->rounds, err);
        mark->next = f.offset;
        games_close(&f);
    }
    shuffle(c, seed);
    return good;
}
