#define _GNU_SOURCE /* for support/cores.h */

#include "plan.h"

#include "numbering.h"
#include "solver.h"

#include "support/cores.h"
#include "support/text.h"

#include <stdlib.h>
#include <sys/resource.h>
#include <sys/statvfs.h>
#include <unistd.h>

/* Rounded up from the builds in docs/endgames.md. */
#define SECONDS_A_POSITION 1e-6
#define BYTES_A_POSITION 0.25

enum {
    MEGABYTE = 1 << 20,
    OVERHEAD = 16 * MEGABYTE /* the program itself */
};

static bool has_table(const table_rules *rules, ending e)
{
    return ending_pieces(e) <= MOST_PIECES && !rules_decide(rules, e) &&
           !(rules->symmetric && ending_favours_black(e)) &&
           numbering_size(rules->variant->topology, e) > 0;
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
    const dama_topology *topology = rules->variant->topology;
    uint64_t bytes = OVERHEAD + solver_memory(topology, e);
    for (int code = 0; code < ENDING_CODES; code++) {
        ending next = ending_with_code(code);
        if (serves(rules, ending_borders, e, next) && has_table(rules, next))
            bytes += (uint64_t)((double)numbering_size(topology, next) * (1 + BYTES_A_POSITION));
    }
    return bytes;
}

/* A capture lowers the first figure, and a crowning the second. */
static int by_dependence(const void *a, const void *b)
{
    int codes[] = { *(const int16_t *)a, *(const int16_t *)b }, keys[2];
    for (int i = 0; i < 2; i++) {
        ending e = ending_with_code(codes[i]);
        keys[i] =
            (ending_pieces(e) * 2 * MOST_PIECES + e.men[0] + e.men[1]) * ENDING_CODES + codes[i];
    }
    return keys[0] - keys[1];
}

static void add(plan *p, shelf *s, ending e, dama_build_status *status)
{
    if (shelf_table(s, e)) {
        shelf_close_tables(s);
        status->tables_kept++;
        return;
    }
    uint64_t memory = memory_for(&s->rules, e);
    p->codes[p->count++] = (int16_t)ending_code(e);
    status->positions += numbering_size(s->rules.variant->topology, e);
    status->memory = memory > status->memory ? memory : status->memory;
}

/* More threads than cores gain nothing. */
static double working_cores(int threads)
{
    long cores = usable_cores(), working = cores < threads ? cores : threads;
    return working > 1 ? (double)working : 1;
}

bool plan_make(plan *p, shelf *s, const dama_build *build, dama_build_status *status,
               dama_error *err)
{
    ending top = { 0 };
    if (build->material && !ending_read(build->material, &top, err))
        return false;
    if (build->material && rules_decide(&s->rules, top))
        return dama_fail(err, "%s needs no table: in %s that game is already over",
                         ending_write(top).text, s->rules.variant->name);
    if (!build->material && (build->pieces < 2 || build->pieces > MOST_PIECES))
        return dama_fail(err, "a table holds from 2 to %d pieces", MOST_PIECES);

    p->count = 0;
    shelf_survey(s);
    for (int code = 0; code < ENDING_CODES; code++) {
        ending e = ending_with_code(code);
        bool wanted = build->material ? serves(&s->rules, ending_leads_to, top, e)
                                      : ending_pieces(e) <= build->pieces;
        if (wanted && has_table(&s->rules, e))
            add(p, s, e, status);
    }
    qsort(p->codes, (size_t)p->count, sizeof *p->codes, by_dependence);

    status->tables = p->count;
    status->disk = (uint64_t)((double)status->positions * BYTES_A_POSITION);
    status->seconds =
        (double)status->positions * SECONDS_A_POSITION / working_cores(build->threads);
    return true;
}

/* Three quarters of the machine's, so that it stays usable. */
static uint64_t memory_at_hand(void)
{
    long pages = sysconf(_SC_PHYS_PAGES), page_size = sysconf(_SC_PAGESIZE);
    uint64_t bytes = pages > 0 ? (uint64_t)pages * (uint64_t)page_size / 4 * 3 : UINT64_MAX;
    struct rlimit limit;
    return getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur < bytes ? limit.rlim_cur : bytes;
}

/* The folder may not be there yet, so the nearest one above it answers. */
static uint64_t disk_at_hand(const char *folder)
{
    dama_text path = text_of("%s", folder);
    struct statvfs disk;
    while (statvfs(path.text, &disk) != 0) {
        char *slash = strrchr(path.text, '/');
        if (!slash)
            return UINT64_MAX;
        *slash = '\0';
    }
    return (uint64_t)disk.f_bavail * disk.f_frsize;
}

static double megabytes(uint64_t bytes)
{
    return (double)bytes / MEGABYTE;
}

bool plan_fits(const dama_build *build, const dama_build_status *status, dama_error *err)
{
    uint64_t memory = build->memory ? build->memory : memory_at_hand();
    uint64_t disk = disk_at_hand(status->folder);
    if (status->memory > memory)
        return dama_fail(err, "that will not fit: it needs %.0f MB of memory, and may use %.0f MB",
                         megabytes(status->memory), megabytes(memory));
    if (status->disk > disk)
        return dama_fail(err, "that will not fit: it needs %.0f MB in %s, where %.0f MB are free",
                         megabytes(status->disk), status->folder, megabytes(disk));
    return true;
}
