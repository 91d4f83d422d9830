/* Carries out a plan: each ending is solved, verified and stored in turn. */
#include "build.h"

#include "formats/binary.h"
#include "numbering.h"
#include "plan.h"
#include "solver.h"
#include "worth.h"

#include "support/disk.h"
#include "support/text.h"

#include <dirent.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum {
    ABANDONED_AFTER = 3600 /* seconds; a younger part may be one that another process is writing */
};

typedef struct builder {
    const dama_build *build;
    shelf *shelf;
    crew crew;
    dama_build_status status;
    bool interrupted;
} builder;

static void report(builder *b, dama_build_step step)
{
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

/* What a process left behind if it was killed while writing. */
static void remove_abandoned_parts(const char *path)
{
    DIR *folder = opendir(path);
    if (!folder)
        return;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        const char *extension = strrchr(entry->d_name, '.');
        dama_text part = text_of("%s/%s", path, entry->d_name);
        struct stat status;
        if (extension && strcmp(extension, ".part") == 0 && stat(part.text, &status) == 0 &&
            time(NULL) - status.st_mtime > ABANDONED_AFTER)
            unlink(part.text);
    }
    closedir(folder);
}

/* An index that stands for no position takes its neighbour's worth, which compresses best. */
static void tally_and_smooth(int8_t *worths, uint64_t size, dama_build_status *status)
{
    uint64_t by_magnitude[WORTH_OVER + 1] = { 0 };
    int8_t last = WORTH_DRAW;
    for (uint64_t index = 0; index < size; index++) {
        if (worths[index] != WORTH_UNKNOWN)
            by_magnitude[abs(last = worths[index])]++;
        worths[index] = last;
    }

    status->drawn = by_magnitude[WORTH_DRAW];
    status->unproven = by_magnitude[WORTH_FAR];
    status->decided = 0;
    status->longest = 0;
    for (int worth = WORTH_OVER; worth > WORTH_FAR; worth--) {
        status->decided += by_magnitude[worth];
        status->longest = by_magnitude[worth] ? worth_distance(worth) : status->longest;
    }
}

static bool solve(builder *b, solver *s, dama_error *err)
{
    for (bool proven = false; !proven;) {
        report(b, DAMA_BUILD_SOLVING);
        if (!solver_solve(s, &b->crew, err))
            return false;
        report(b, DAMA_BUILD_VERIFYING);
        if (!solver_verify(s, &b->crew, &proven, err))
            return false;
    }
    return true;
}

static bool store(builder *b, ending e, int8_t *worths, dama_error *err)
{
    const table_rules *rules = &b->shelf->rules;
    uint64_t size = numbering_size(rules->variant->topology, e);

    tally_and_smooth(worths, size, &b->status);
    if (!stored_write(shelf_path(b->shelf, e).text, rules, e, worths, &b->crew, &b->status.bytes,
                      err))
        return false;
    b->status.tables_done++;
    b->status.positions_done += size;
    report(b, DAMA_BUILD_STORED);
    return true;
}

static bool build_ending(builder *b, ending e, dama_error *err)
{
    ending_name name = ending_write(e);
    solver *s = solver_new(b->shelf, e);
    if (!s)
        return dama_fail(err, "out of memory for the ending %s", name.text);

    b->status.ending = name.text;
    shelf_survey(b->shelf);
    bool done = solve(b, s, err) && store(b, e, solver_worths(s), err);
    b->status.ending = NULL;
    shelf_close_tables(b->shelf);
    solver_free(s);
    return done;
}

bool build_tables(shelf *s, const dama_build *build, dama_error *err)
{
    builder b = { build, s, { build->threads, is_interrupted, &b }, { .folder = s->folder.text } };
    plan p;
    if (!plan_make(&p, s, build, &b.status, err))
        return false;
    report(&b, DAMA_BUILD_PLANNED);
    if (!plan_fits(build, &b.status, err) || !disk_make_folders(s->folder.text, err))
        return false;

    remove_abandoned_parts(s->folder.text);
    bool done = true;
    for (int i = 0; done && i < p.count; i++)
        done = build_ending(&b, ending_with_code(p.codes[i]), err);
    if (!done && b.interrupted)
        dama_fail(err, "interrupted; the finished tables are kept");
    return done;
}
