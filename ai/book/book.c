/* A file has a line for each move, in the order of a walk through the tree of openings:
 *
 *     PLY MOVE SCORE WINS DRAWS LOSSES
 *
 * It names no positions, which keeps it small enough to send to a browser unasked. */
#include <dama/private/book.h>

#include "support/array.h"
#include "support/random.h"
#include "support/strbuf.h"

#include <dama/engine.h>
#include <dama/private/turn.h>

#include <errno.h>
#include <string.h>

#define HEADING "dama-book 1"

enum {
    MOST_GAMES = 100000000
};

typedef struct page {
    dama_position position;
    dama_book_move *moves; /* best first */
    size_t count, capacity;
} page;

struct dama_book {
    const dama_variant *variant;
    page *pages; /* in the order of their positions' hashes */
    size_t count, capacity;
};

dama_book *dama_book_new(const dama_variant *variant)
{
    dama_book *book = calloc(1, sizeof *book);
    if (book)
        book->variant = variant;
    return book;
}

void dama_book_free(dama_book *book)
{
    if (!book)
        return;
    for (size_t i = 0; i < book->count; i++)
        free(book->pages[i].moves);
    free(book->pages);
    free(book);
}

/* Whether the position has a page. Either way, `place` is where it belongs. */
static bool find(const dama_book *book, const dama_position *position, size_t *place)
{
    uint64_t hash = dama_position_hash(position);
    size_t low = 0;
    for (size_t high = book->count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (dama_position_hash(&book->pages[middle].position) < hash)
            low = middle + 1;
        else
            high = middle;
    }
    *place = low;
    return low < book->count && dama_position_equal(&book->pages[low].position, position);
}

const dama_book_move *dama_book_probe(const dama_book *book, const dama_position *position,
                                      size_t *count)
{
    size_t place = 0;
    *count = book && find(book, position, &place) ? book->pages[place].count : 0;
    return *count ? book->pages[place].moves : NULL;
}

const dama_book_move *dama_book_choose(const dama_book *book, const dama_position *position,
                                       uint64_t seed)
{
    size_t count = 0;
    const dama_book_move *moves = dama_book_probe(book, position, &count);
    while (count && moves[count - 1].score < moves[0].score - DAMA_BOOK_MARGIN)
        count--;
    seed = dama_hash_mix(seed, dama_position_hash(position));
    return count ? &moves[random_below(&seed, count)] : NULL;
}

/* Equal scores go by squares, so that the order does not depend on the book's history. */
static int by_score(const void *one, const void *other)
{
    const dama_book_move *a = one, *b = other;
    return a->score != b->score           ? b->score - a->score
           : a->move.from != b->move.from ? a->move.from - b->move.from
           : a->move.to != b->move.to
               ? a->move.to - b->move.to
               : memcmp(&a->move.captured, &b->move.captured, sizeof(dama_set));
}

bool dama_book_put(dama_book *book, const dama_position *position, dama_book_move entry)
{
    size_t place = 0, i = 0;
    if (!find(book, position, &place)) {
        if (!ARRAY_RESERVE(book->pages, book->capacity, book->count + 1))
            return false;
        memmove(&book->pages[place + 1], &book->pages[place],
                (book->count++ - place) * sizeof(page));
        book->pages[place] = (page){ *position };
    }

    page *p = &book->pages[place];
    while (i < p->count && !dama_move_equal(&p->moves[i].move, &entry.move))
        i++;
    if (!ARRAY_RESERVE(p->moves, p->capacity, i + 1))
        return false;
    p->count += i == p->count;
    p->moves[i] = entry;
    qsort(p->moves, p->count, sizeof entry, by_score);
    return true;
}

/* A position that is reached in several ways has its moves after the first. */
static void write_page(const dama_book *book, const dama_position *position, int ply, bool *written,
                       strbuf *out)
{
    size_t place = 0;
    if (ply > DAMA_BOOK_PLIES || !find(book, position, &place) || written[place])
        return;
    written[place] = true;
    const page *p = &book->pages[place];
    for (const dama_book_move *m = p->moves; m < p->moves + p->count; m++) {
        strbuf_addf(out, "%d %s %d %u %u %u\n", ply,
                    dama_move_write_at(book->variant, position, &m->move).text, m->score, m->wins,
                    m->draws, m->losses);
        dama_position after = dama_play(book->variant, position, &m->move);
        write_page(book, &after, ply + 1, written, out);
    }
}

char *dama_book_text(const dama_book *book)
{
    bool *written = calloc(book->count + 1, sizeof *written);
    if (!written)
        return NULL;
    strbuf out = { 0 };
    strbuf_addf(&out, HEADING " %s\n", book->variant->name);
    write_page(book, &book->variant->start, 1, written, &out);
    free(written);
    return strbuf_take(&out);
}

typedef struct reader {
    dama_book *book; /* NULL until the heading has been read */
    dama_position line[DAMA_BOOK_PLIES + 1];
    long plies; /* in `line`, after the start */
    dama_turn turn;
} reader;

#define SPACES " \t\r\n"

static bool take_number(char **rest, long least, long most, long *value)
{
    char *word = strtok_r(NULL, SPACES, rest), *end = NULL;
    *value = word ? strtol(word, &end, 10) : 0;
    return word && !*end && *value >= least && *value <= most;
}

static bool read_move(reader *r, char *text, dama_error *err)
{
    const dama_variant *variant = r->book->variant;
    char *rest = NULL, *end = NULL;
    long ply = strtol(strtok_r(text, SPACES, &rest), &end, 10), score = 0, games[3] = { 0 };
    const char *move = strtok_r(NULL, SPACES, &rest);
    bool formed = !*end && move && take_number(&rest, -DAMA_WIN, DAMA_WIN, &score);
    for (int i = 0; i < 3; i++)
        formed = formed && take_number(&rest, 0, MOST_GAMES, &games[i]);
    if (!formed || strtok_r(NULL, SPACES, &rest))
        return dama_fail(err, "a line has a ply, a move, a score, and wins, draws and losses");
    if (ply < 1 || ply > r->plies + 1 || ply > DAMA_BOOK_PLIES)
        return dama_fail(err, "ply %ld cannot follow ply %ld", ply, r->plies);

    dama_book_move entry = {
        .score = (int)score, (unsigned)games[0], (unsigned)games[1], (unsigned)games[2]
    };
    const dama_position *before = &r->line[ply - 1];
    if (!dama_turn_set(&r->turn, variant, before))
        return dama_fail(err, "out of memory");
    if (!dama_move_read(&r->turn, move, &entry.move, err))
        return false;
    r->plies = ply;
    r->line[ply] = dama_play(variant, before, &entry.move);
    return dama_book_put(r->book, before, entry) || dama_fail(err, "out of memory");
}

static bool read_heading(reader *r, const dama_variant *variant, char *text, dama_error *err)
{
    char *rest = NULL, *heading = strstr(text, HEADING " ");
    const char *name = heading ? strtok_r(heading + strlen(HEADING), SPACES, &rest) : NULL;
    if (!name || strtok_r(NULL, SPACES, &rest))
        return dama_fail(err,
                         "a book that this release reads starts with the line '" HEADING " %s'",
                         variant->name);
    if (strcmp(name, variant->name) != 0)
        return dama_fail(err, "the book is for %.40s, and not for %s", name, variant->name);
    r->line[0] = variant->start;
    return (r->book = dama_book_new(variant)) || dama_fail(err, "out of memory");
}

dama_book *dama_book_load(const char *path, const dama_variant *variant, dama_error *err)
{
    FILE *file = fopen(path, "re");
    if (!file) {
        dama_fail(err, "%s: %s", path, strerror(errno));
        return NULL;
    }

    reader r = { 0 };
    dama_error cause = { "there is no book in it" };
    char text[sizeof(dama_text)];
    size_t number = 0;
    bool good = true;
    for (; good && fgets(text, sizeof text, file); number++)
        if (!r.book || text[strspn(text, SPACES)])
            good = r.book ? read_move(&r, text, &cause) : read_heading(&r, variant, text, &cause);
    if (ferror(file))
        good = dama_fail(&cause, "%s", strerror(errno));
    fclose(file);
    dama_turn_free(&r.turn);
    if (good && r.book)
        return r.book;
    dama_fail(err, "%s:%zu: %s", path, number + !number, cause.message);
    dama_book_free(r.book);
    return NULL;
}
