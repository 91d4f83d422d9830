/* Plans which endings a build must solve or verify, and then does each in turn. */
#include "formats/binary.h"
#include "index.h"
#include "solver.h"
#include "tablebase.h"

#include "support/disk.h"

#include <dama/private/variant.h>

#include <dirent.h>
#include <sys/statvfs.h>
#include <time.h>

/* Rounded up from builds of up to five pieces. */
#define SECONDS_A_POSITION 1e-6
#define BYTES_A_POSITION 0.25
#define MEGABYTE (1024.0 * 1024.0)

enum {
    OVERHEAD = 16 << 20,                    /* the memory of the program itself */
    NEAR_PIECES = PIECES_BUILT_UNASKED + 5, /* with more, a search seldom gets down to those */
    ABANDONED_AFTER = 3600 /* seconds; a younger part may be one that another process is writing */
};

typedef struct builder {
    const dama_build *build;
    table_cache *cache; /* its own, so that it can close tables that searches are using */
    const table_rules *rules;
    dama_threads threads;
    dama_build_status status;
    bool interrupted;
    bool wanted[ENDING_CODES];
    int16_t plan[ENDING_CODES]; /* codes, each after all that it leads to */
} builder;

static void report(void *context, dama_build_step step)
{
    builder *b = context;
    b->status.step = step;
    if (b->build->report)
        b->build->report(b->build->context, &b->status);
}

static bool is_interrupted(void *context)
{
    builder *b = context;
    b->interrupted |= b->build->interrupted && b->build->interrupted(b->build->context);
    return b->interrupted;
}

static bool has_table(const table_rules *rules, ending e)
{
    return ending_pieces(e) <= DAMA_TABLE_PIECES && !rules_decide(rules, e) &&
           !rules_swap(rules, e) && index_size(rules->variant, e) > 0;
}

static bool move_borders(ending from, ending to, dama_side us)
{
    dama_side them = dama_opponent(us);
    int crowned = from.men[us] - to.men[us];
    return (crowned == 0 || crowned == 1) && to.kings[us] == from.kings[us] + crowned &&
           to.men[them] <= from.men[them] && to.kings[them] <= from.kings[them];
}

/* Whether one move might turn `from` into `to`, */
static bool borders(ending from, ending to)
{
    return move_borders(from, to, DAMA_WHITE) || move_borders(from, to, DAMA_BLACK);
}

/* or any number of moves. */
static bool leads_to(ending from, ending to)
{
    for (dama_side side = DAMA_WHITE; side <= DAMA_BLACK; side++)
        if (to.men[side] > from.men[side] || ending_side(to, side) > ending_side(from, side))
            return false;
    return true;
}

/* Whether `relation` holds between `from` and either ending that the table `to` serves. */
static bool serves(const table_rules *rules, bool (*relation)(ending, ending), ending from,
                   ending to)
{
    return relation(from, to) || (rules->symmetric && relation(from, ending_swapped(to)));
}

/* The solver, its file, and the tables that one move reaches, both packed and unpacked. */
static uint64_t memory_for(const table_rules *rules, ending e)
{
    uint64_t bytes = OVERHEAD + solver_memory(rules->variant, e);
    for (int code = 0; code < ENDING_CODES; code++) {
        ending next = ending_with_code(code);
        if (serves(rules, borders, e, next) && has_table(rules, next))
            bytes += (uint64_t)((double)index_size(rules->variant, next) * (1 + BYTES_A_POSITION));
    }
    return bytes;
}

/* By pieces and then by men, so that every capture and every crowning lowers it. */
static int depth_of(ending e)
{
    return ending_pieces(e) * DAMA_TABLE_PIECES + e.men[DAMA_WHITE] + e.men[DAMA_BLACK];
}

static void want_up_to(builder *b, int pieces)
{
    for (int code = 0; code < ENDING_CODES; code++)
        b->wanted[code] |= ending_pieces(ending_with_code(code)) <= pieces;
}

static void want_with_successors(builder *b, ending top)
{
    for (int code = 0; code < ENDING_CODES; code++)
        b->wanted[code] |= serves(b->rules, leads_to, top, ending_with_code(code));
}

static void add_to_plan(builder *b, ending e)
{
    dama_build_status *status = &b->status;
    bool ready = cache_table(b->cache, e), stale = cache_is_stale(b->cache, e);
    cache_close_tables(b->cache);
    status->tables_kept += ready || stale;
    status->tables_stale += stale;
    if (ready)
        return;

    uint64_t memory = memory_for(b->rules, e), size = index_size(b->rules->variant, e);
    b->plan[status->tables++] = (int16_t)ending_code(e);
    status->positions += size;
    status->disk += stale ? 0 : (uint64_t)((double)size * BYTES_A_POSITION);
    status->memory = memory > status->memory ? memory : status->memory;
}

static void make_plan(builder *b)
{
    for (int depth = 0; depth <= (DAMA_TABLE_PIECES + 1) * DAMA_TABLE_PIECES; depth++)
        for (int code = 0; code < ENDING_CODES; code++)
            if (b->wanted[code] && depth_of(ending_with_code(code)) == depth &&
                has_table(b->rules, ending_with_code(code)))
                add_to_plan(b, ending_with_code(code));

    int cores = dama_cores() < b->threads.count ? dama_cores() : b->threads.count;
    b->status.seconds = (double)b->status.positions * SECONDS_A_POSITION / (cores > 1 ? cores : 1);
}

/* The folder may not be there yet, so the nearest one above it answers. */
static uint64_t free_disk_space(const char *folder)
{
    autofree char *path = strf("%s", folder);
    struct statvfs disk;
    for (char *end = path ? strchr(path, '\0') : NULL; end; end = strrchr(path, '/')) {
        *end = '\0';
        if (statvfs(path, &disk) == 0)
            return (uint64_t)disk.f_bavail * disk.f_frsize;
    }
    return UINT64_MAX;
}

static bool plan_fits(const builder *b, dama_error *err)
{
    const dama_build_status *status = &b->status;
    uint64_t memory = b->build->memory ? b->build->memory : dama_default_table_memory("");
    uint64_t disk = free_disk_space(status->folder);
    if (status->memory > memory)
        return dama_fail(err, "that will not fit: it needs %.0f MB of memory, and may use %.0f MB",
                         (double)status->memory / MEGABYTE, (double)memory / MEGABYTE);
    if (status->disk > disk)
        return dama_fail(err, "that will not fit: it needs %.0f MB in %s, where %.0f MB are free",
                         (double)status->disk / MEGABYTE, status->folder, (double)disk / MEGABYTE);
    return true;
}

/* What a process left behind if it was killed while writing. */
static void remove_abandoned_parts(const char *path)
{
    DIR *folder = opendir(path);
    if (!folder)
        return;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        const char *extension = strrchr(entry->d_name, '.');
        struct stat status;
        if (extension && strcmp(extension, PART_EXTENSION) == 0 &&
            fstatat(dirfd(folder), entry->d_name, &status, 0) == 0 &&
            time(NULL) - status.st_mtime > ABANDONED_AFTER)
            unlinkat(dirfd(folder), entry->d_name, 0);
    }
    closedir(folder);
}

/* An index that stands for no position takes its neighbour's value, which compresses best. */
static void tally_and_smooth(int8_t *values, uint64_t size, dama_build_status *status)
{
    uint64_t by_magnitude[VALUE_WON + 1] = { 0 };
    int8_t last = VALUE_DRAW;
    for (uint64_t index = 0; index < size; index++) {
        if (values[index] != VALUE_UNKNOWN)
            by_magnitude[abs(last = values[index])]++;
        values[index] = last;
    }

    status->drawn = by_magnitude[VALUE_DRAW];
    status->unproven = by_magnitude[VALUE_UNPROVEN];
    status->decided = 0;
    status->longest = 0;
    for (int value = VALUE_WON; value > VALUE_UNPROVEN; value--) {
        status->decided += by_magnitude[value];
        status->longest = by_magnitude[value] ? value_distance(value) : status->longest;
    }
}

/* A stale table is kept if the rules of today bear out its every value. */
static bool make_table(builder *b, solver *s, ending e, const char *path, dama_error *err)
{
    dama_build_status *status = &b->status;
    uint64_t size = index_size(b->rules->variant, e);
    bool stale = cache_is_stale(b->cache, e), kept = false;
    if (stale)
        table_file_unpack(path, b->rules, e, solver_values(s));
    if (stale ? !solver_verify(s, &kept, err) : !solver_solve(s, err))
        return false;

    tally_and_smooth(solver_values(s), size, status);
    if (!dama_variant_is_sound(b->rules->variant, err) ||
        !table_file_write(path, b->rules, e, solver_values(s), &b->threads, &status->bytes, err))
        return false;
    status->tables_done++;
    status->tables_built += !kept;
    status->tables_kept -= stale && !kept;
    status->positions_done += size;
    report(b, DAMA_BUILD_STORED);
    return true;
}

static bool build_ending(builder *b, ending e, dama_error *err)
{
    ending_name name = ending_write(e);
    autofree char *path = cache_path(b->cache, e);
    solver *s = path ? solver_new(&b->cache->set, e, &b->threads, report) : NULL;
    if (!s)
        return dama_fail(err, "out of memory for the ending %s", name.text);

    b->status.ending = name.text;
    cache_scan(b->cache);
    bool done = make_table(b, s, e, path, err);
    b->status.ending = NULL;
    cache_close_tables(b->cache);
    solver_free(s);
    return done;
}

static bool build_wanted(builder *b, dama_error *err)
{
    make_plan(b);
    report(b, DAMA_BUILD_PLANNED);
    if (!plan_fits(b, err) || !disk_make_folders(b->cache->folder, err))
        return false;

    remove_abandoned_parts(b->cache->folder);
    bool done = true;
    for (int i = 0; done && i < b->status.tables; i++)
        done = build_ending(b, ending_with_code(b->plan[i]), err);
    if (!done && b->interrupted)
        dama_fail(err, "interrupted; the finished tables are kept");
    return done;
}

/* After success, the caller frees the builder's cache. */
static bool begin(builder *b, dama_tablebase *tablebase, const dama_build *build, dama_error *err)
{
    table_rules other = { tablebase->variant, (dama_rule_set)!build->rule_set };
    table_cache *cache = cache_new(tablebase, build->rule_set, err);
    if (!cache)
        return false;

    table_rules *rules = &cache->set.rules;
    study_status status = rules_study(&other, NULL);
    /* In doubt, it is safe to check. */
    rules->shared = status == STUDY_NO_MEMORY || other.fingerprint == rules->fingerprint;
    *b = (builder){
        build, cache, rules, { build->threads, is_interrupted, b }, { .folder = cache->folder }
    };
    cache_scan(cache);
    return true;
}

static bool want_as_asked(builder *b, dama_error *err)
{
    const dama_build *build = b->build;
    ending top;
    if (!build->material) {
        want_up_to(b, build->pieces);
        return (build->pieces >= 2 && build->pieces <= DAMA_TABLE_PIECES) ||
               dama_fail(err, "a table holds from 2 to %d pieces", DAMA_TABLE_PIECES);
    }
    if (!ending_read(build->material, &top, err))
        return false;
    want_with_successors(b, top);
    return !rules_decide(b->rules, top) ||
           dama_fail(err, "%s needs no table: in %s that game is already over",
                     ending_write(top).text, b->rules->variant->name);
}

bool dama_tablebase_build(dama_tablebase *tablebase, const dama_build *build, dama_error *err)
{
    builder b;
    if (!begin(&b, tablebase, build, err))
        return false;
    bool done = want_as_asked(&b, err) && build_wanted(&b, err);
    cache_free(b.cache);
    return done;
}

bool dama_tablebase_verify(dama_tablebase *tablebase, const dama_game *game, dama_error *err)
{
    prober p = prober_open(tablebase, game);
    if (!p.set)
        return true;
    ending e = rules_table_for(&p.set->rules, ending_of(&dama_game_turn(game)->position));
    bool stale = has_table(&p.set->rules, e) && cache_is_stale((table_cache *)p.set, e);
    prober_close(&p);
    if (!stale)
        return true;

    ending_name name = ending_write(e);
    dama_build build = { dama_game_rule_set(game), .material = name.text, .threads = dama_cores() };
    return dama_tablebase_build(tablebase, &build, err);
}

bool dama_tablebase_wanted(dama_tablebase *tablebase, const dama_game *game)
{
    return tablebase && dama_game_variant(game) == tablebase->variant &&
           !tablebase->prepared[dama_game_rule_set(game)] &&
           dama_set_count(dama_occupied(&dama_game_turn(game)->position)) <= NEAR_PIECES;
}

static void want_small(builder *b)
{
    want_up_to(b, PIECES_BUILT_UNASKED);
    for (int code = 0; code < ENDING_CODES; code++) {
        ending e = ending_with_code(code);
        if (ending_pieces(e) <= PIECES_VERIFIED_UNASKED && cache_is_stale(b->cache, e))
            want_with_successors(b, e);
    }
}

void dama_tablebase_prepare(dama_tablebase *tablebase, dama_rule_set rule_set,
                            bool (*interrupted)(void *context), void *context)
{
    if (!tablebase || tablebase->prepared[rule_set])
        return;

    dama_build build = { rule_set, .interrupted = interrupted, .context = context };
    dama_error err = { "" };
    builder b = { 0 };
    if (begin(&b, tablebase, &build, NULL)) {
        want_small(&b);
        if (!build_wanted(&b, &err) && !b.interrupted)
            tablebase_note(tablebase, strf("cannot build endgame tables: %s", err.message));
        cache_free(b.cache);
    }
    if (!b.interrupted)
        tablebase->prepared[rule_set] = true;
}
