#include "schedule.h"

#include "shared/text/json.h"
#include "shared/text/movetext.h"

#include "support/memory.h"
#include "support/nearest.h"
#include "support/strbuf.h"

#include <dama/fen.h>
#include <dama/private/turn.h>

#define COUNTS "puzzles" /* how many were set: of each difficulty, and in all */
#define IN_ALL "set"
#define AGAIN "again" /* by FEN */

enum {
    INTERVAL = 3,    /* puzzles, before one comes back */
    MOST_AGAIN = 100 /* beyond which the oldest is dropped */
};

static json_int_t count_of(progress *p, const dama_variant *variant, const char *key)
{
    int count = field_int(progress_table(p, variant, COUNTS), key);
    return count > 0 ? count : 0;
}

static void count_one(progress *p, const dama_variant *variant, const char *key)
{
    progress_put(p, variant, COUNTS, key, json_integer(count_of(p, variant, key) + 1));
}

/* The next of that difficulty, unless they have all been set more than `rounds` times. */
static const puzzle *take(progress *p, const dama_variant *variant, const puzzle_list *all,
                          int difficulty, json_int_t rounds)
{
    autofree char *key = strf("%d", difficulty);
    json_int_t taken = count_of(p, variant, key), count = 0;
    for (size_t i = 0; i < all->count; i++)
        count += all->items[i].difficulty == difficulty;
    if (!count || taken / count > rounds)
        return NULL;

    const puzzle *next = all->items;
    for (taken %= count; next->difficulty != difficulty || taken-- > 0;)
        next++;
    count_one(p, variant, key);
    count_one(p, variant, IN_ALL);
    return next;
}

static const puzzle *take_nearest(progress *p, const dama_variant *variant, const puzzle_list *all,
                                  int difficulty, json_int_t rounds)
{
    const puzzle *found = NULL;
    for (int gap = 0; !found && gap < PUZZLE_HARDEST; gap++) {
        found = take(p, variant, all, difficulty - gap, rounds);
        found = found ? found : take(p, variant, all, difficulty + gap, rounds);
    }
    return found;
}

const puzzle *schedule_new(progress *p, const dama_variant *variant, const puzzle_list *all,
                           int difficulty)
{
    const puzzle *unseen = take_nearest(p, variant, all, difficulty, 0);
    return unseen ? unseen : take_nearest(p, variant, all, difficulty, INT32_MAX);
}

static json_t *entry_of(const exercise *e, json_int_t due)
{
    json_t *themes = json_array();
    for (int theme = 0; theme < PUZZLE_THEMES; theme++)
        if (e->themes >> theme & 1)
            json_array_append_new(themes, json_string(puzzle_theme_names[theme]));
    json_t *entry = json_pack(
        "{ss so so sI}", "kind", exercise_kind_names[e->kind], "solution",
        text_taken(movetext_write(e->variant, &e->start, e->half, e->line.moves, e->line.count)),
        "themes", themes, "due", due);
    if (e->difficulty)
        field_set(entry, "difficulty", json_integer(e->difficulty));
    if (e->kind == EXERCISE_MISTAKE)
        field_set(entry, "played",
                  json_string(dama_move_write_at(e->variant, &e->start, &e->mistake).text));
    return entry;
}

/* False for one that cannot be played, as after the variant's rules were edited. */
static bool read_entry(const char *fen, const json_t *entry, const dama_variant *variant,
                       exercise *e)
{
    int kind = index_of(field_text(entry, "kind"), exercise_kind_names);
    dama_position start;
    dama_turn turn = { 0 };
    if (kind < 0 || kind > EXERCISE_MISTAKE || !dama_fen_read(variant, fen, &start, NULL))
        return false;

    *e = exercise_new((exercise_kind)kind, variant, &start, NULL, 0);
    e->difficulty = field_int(entry, "difficulty");
    e->is_repeat = true;
    for (int theme = 0; theme < PUZZLE_THEMES; theme++)
        e->themes |= (unsigned)field_is(entry, "themes", puzzle_theme_names[theme]) << theme;
    bool read = dama_turn_set(&turn, variant, &start) &&
                movetext_read_line(&turn, field_text(entry, "solution"), &e->line, NULL) &&
                e->line.count > 0 &&
                (kind != EXERCISE_MISTAKE ||
                 dama_move_read(&turn, field_text(entry, "played"), &e->mistake, NULL));
    dama_turn_free(&turn);
    if (!read)
        exercise_free(e);
    return read;
}

/* Its FEN, for the caller to free, or NULL. */
static char *longest_waiting(progress *p, const dama_variant *variant, schedule_wish wish)
{
    json_int_t latest = wish == WISH_DUE ? count_of(p, variant, IN_ALL) : INT32_MAX;
    json_t *table = progress_table(p, variant, AGAIN), *entry = NULL;
    const char *fen = NULL, *found = NULL;
    json_object_foreach(table, fen, entry) {
        if (field_int(entry, "due") > latest ||
            (wish == WISH_MISTAKE && !field_is(entry, "kind", "mistake")))
            continue;
        found = fen;
        latest = (json_int_t)field_int(entry, "due") - 1;
    }
    return found ? strf("%s", found) : NULL;
}

bool schedule_old(progress *p, const dama_variant *variant, schedule_wish wish, exercise *e)
{
    for (int tries = 0; tries < MOST_AGAIN; tries++) {
        autofree char *fen = longest_waiting(p, variant, wish);
        if (!fen)
            break;
        if (read_entry(fen, json_object_get(progress_table(p, variant, AGAIN), fen), variant, e)) {
            count_one(p, variant, IN_ALL);
            schedule_again(p, e); /* in case it is skipped */
            return true;
        }
        progress_put(p, variant, AGAIN, fen, NULL);
    }
    return false;
}

size_t schedule_mistakes(progress *p, const dama_variant *variant)
{
    json_t *table = progress_table(p, variant, AGAIN), *entry = NULL;
    const char *fen = NULL;
    size_t count = 0;
    json_object_foreach(table, fen, entry)
        count += field_is(entry, "kind", "mistake");
    return count;
}

void schedule_again(progress *p, const exercise *e)
{
    progress_put(p, e->variant, AGAIN, dama_fen_write(e->variant, &e->start).text,
                 entry_of(e, count_of(p, e->variant, IN_ALL) + INTERVAL));
    autofree char *oldest = longest_waiting(p, e->variant, WISH_ANY);
    if (oldest && json_object_size(progress_table(p, e->variant, AGAIN)) > MOST_AGAIN)
        progress_put(p, e->variant, AGAIN, oldest, NULL);
}

void schedule_forget(progress *p, const exercise *e)
{
    dama_text fen = dama_fen_write(e->variant, &e->start);
    if (json_object_get(progress_table(p, e->variant, AGAIN), fen.text))
        progress_put(p, e->variant, AGAIN, fen.text, NULL);
}
