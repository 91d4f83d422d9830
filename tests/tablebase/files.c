/* Tables on disk: what is kept, what is refused, and what is never believed. */
#include "helpers.h"

#include <unistd.h>

TestSuite(tablebase_files, .timeout = 300);

#define SMALL "base = 'international', width = 6, height = 6, rows = 1, notation = 'algebraic', "
#define CAPTURE "W:WKa1:BKc3"

/* What a build has reported. It is interrupted once `stop_after` tables are stored, if that is set.
 */
typedef struct record {
    dama_text folder;
    dama_build_status last;
    int stop_after;
} record;

static void keep(void *context, const dama_build_status *status)
{
    record *r = context;
    r->folder = text_of("%s", status->folder);
    r->last = *status;
}

static bool has_had_enough(void *context)
{
    const record *r = context;
    return r->stop_after && r->last.tables_done == r->stop_after;
}

static bool build_into(record *r, const dama_variant *variant, dama_build build, dama_error *err)
{
    dama_tablebase *tables = tables_of(variant);
    build.interrupted = has_had_enough;
    build.report = keep;
    build.context = r;
    bool done = dama_tablebase_build(tables, &build, err);
    dama_tablebase_free(tables);
    return done;
}

static record built(const dama_variant *variant, dama_build build)
{
    record r = { 0 };
    dama_error err = { "" };
    cr_assert(build_into(&r, variant, build, &err), "%s", err.message);
    return r;
}

typedef struct contents {
    size_t size;
    uint8_t bytes[1 << 16];
} contents;

static void read_table(const record *r, const char *ending, contents *c)
{
    FILE *file = fopen(text_of("%s/%s.table", r->folder.text, ending).text, "rb");
    cr_assert_not_null(file, "%s", ending);
    c->size = fread(c->bytes, 1, sizeof c->bytes, file);
    cr_assert(feof(file));
    fclose(file);
}

static void write_table(const record *r, const char *ending, const contents *c)
{
    FILE *file = fopen(text_of("%s/%s.table", r->folder.text, ending).text, "wb");
    cr_assert_not_null(file);
    cr_assert_eq(fwrite(c->bytes, 1, c->size, file), c->size);
    fclose(file);
}

static void expect_ignored(const dama_variant *variant, const char *reason)
{
    dama_tablebase *tables = tables_of(variant);
    for (int i = 0; i < 2; i++)
        cr_expect_eq(verdict_on(tables, variant, DAMA_STANDARD, CAPTURE), DAMA_UNSOLVED);
    const char *note = dama_tablebase_take_note(tables);
    cr_assert_not_null(note);
    expect_contains(note, "KvK.table");
    expect_contains(note, reason);
    cr_expect_null(dama_tablebase_take_note(tables), "it is said twice");
    dama_tablebase_free(tables);
}

Test(tablebase_files, a_damaged_or_half_written_table_is_reported_and_ignored)
{
    const dama_variant *variant = variant_with(SMALL);
    record r = built(variant, (dama_build){ .pieces = 2 });
    contents sound, bad;
    read_table(&r, "KvK", &sound);

    for (size_t at = 0; at < sound.size; at += 7) {
        bad = sound;
        bad.bytes[at] ^= 0x10;
        write_table(&r, "KvK", &bad);
        expect_ignored(variant, at < 8 ? "not an endgame table" : "damaged or incomplete");
        bad = sound;
        bad.size = at;
        write_table(&r, "KvK", &bad);
        expect_ignored(variant, at < 8 ? "not an endgame table" : "damaged or incomplete");
    }
}

Test(tablebase_files, a_table_of_another_ending_or_other_rules_is_reported_and_ignored)
{
    contents other;
    record r = built(variant_with(SMALL "goal = 'lose-all'"), (dama_build){ .pieces = 2 });
    read_table(&r, "KvK", &other);

    const dama_variant *variant = variant_with(SMALL);
    r = built(variant, (dama_build){ .pieces = 2 });
    write_table(&r, "KvK", &other);
    expect_ignored(variant, "rules of mine have changed");
    read_table(&r, "KvM", &other);
    write_table(&r, "KvK", &other);
    expect_ignored(variant, "another ending");
}

Test(tablebase_files, a_bad_table_is_built_again_and_then_believed)
{
    const dama_variant *variant = variant_with(SMALL);
    record r = built(variant, (dama_build){ .pieces = 3 });
    dama_tablebase *tables = tables_of(variant);

    write_table(&r, "KvK", &(contents){ 0 });
    cr_expect_eq(verdict_on(tables, variant, DAMA_STANDARD, CAPTURE), DAMA_UNSOLVED);
    r = built(variant, (dama_build){ .pieces = 3 });
    cr_expect(r.last.tables_done == 1 && r.last.tables_kept == 8);
    cr_expect_eq(verdict_on(tables, variant, DAMA_STANDARD, CAPTURE), DAMA_WON);
    dama_tablebase_free(tables);
}

Test(tablebase_files, any_rule_that_could_change_a_table_changes_its_folder)
{
    static const struct {
        const char *fields;
        dama_rule_set rule_set;
        bool same;
    } rows[] = {
        { "title = 'Another name'", DAMA_STANDARD, true },
        { "draws = 'standard'", DAMA_TOURNAMENT, true },
        { "", DAMA_TOURNAMENT },
        { "draws = { { kind = 'no-progress', moves = 26 } }", DAMA_STANDARD },
        { "draws = { { kind = 'no-change', moves = 25 } }", DAMA_STANDARD },
        { "king = { range = 'halting' }", DAMA_STANDARD },
        { "goal = 'lose-all'", DAMA_STANDARD },
    };
    record usual = built(variant_with(SMALL), (dama_build){ .material = "KvK" });
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        record r = built(variant_with(text_of(SMALL "%s", rows[i].fields).text),
                         (dama_build){ rows[i].rule_set, .material = "KvK" });
        cr_expect_eq(strcmp(r.folder.text, usual.folder.text) == 0, rows[i].same, "row %zu", i);
    }
}

Test(tablebase_files, so_does_a_limit_on_a_single_ending)
{
    for (int kings = 1; kings <= 7; kings++) {
        record by_moves[2];
        for (int i = 0; i < 2; i++) {
            dama_text fields = text_of(SMALL "draws = { { kind = 'ending', moves = %d, "
                                             "against_lone_king = { most = %d, kings = %d } } }",
                                       5 + i, kings, kings);
            by_moves[i] = built(variant_with(fields.text), (dama_build){ .material = "KvK" });
        }
        cr_expect_str_neq(by_moves[0].folder.text, by_moves[1].folder.text, "%d kings", kings);
    }
}

/* Were these to change, everybody's tables would be left behind. */
Test(tablebase_files, fingerprints_stay_from_release_to_release)
{
    static const struct {
        const char *variant;
        dama_rule_set rule_set;
        const char *folder;
    } rows[] = {
        { "international", DAMA_STANDARD, "/endgames/international-4092f6a04f8a9314" },
        { "international", DAMA_TOURNAMENT, "/endgames/international-49456f83f7cd7e5e" },
        { "turkish", DAMA_STANDARD, "/endgames/turkish-b5f56e117bebd34e" },
        { "turkish", DAMA_TOURNAMENT, "/endgames/turkish-8928ece8c7f35e8a" },
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        record r = built(variant_named(rows[i].variant),
                         (dama_build){ rows[i].rule_set, .material = "KvK" });
        expect_contains(r.folder.text, rows[i].folder);
    }
}

Test(tablebase_files, an_interrupted_build_resumes_and_threads_change_nothing)
{
    const dama_variant *variant = variant_with(SMALL_TURKISH);
    contents first, second;
    record r = { .stop_after = 3 };
    dama_error err = { "" };

    cr_expect_not(build_into(&r, variant, (dama_build){ .material = "KMvK" }, &err));
    cr_expect_eq(r.last.tables_done, 3);
    expect_contains(err.message, "interrupted");
    r = built(variant, (dama_build){ .material = "KMvK" });
    cr_expect(r.last.tables_kept == 3 && r.last.tables_done == 1);

    read_table(&r, "KMvK", &first);
    cr_assert_eq(unlink(text_of("%s/KMvK.table", r.folder.text).text), 0);
    r = built(variant, (dama_build){ .material = "kvmk", .threads = 4 });
    read_table(&r, "KMvK", &second);
    cr_expect(first.size == second.size && memcmp(first.bytes, second.bytes, first.size) == 0);
}

Test(tablebase_files, refuses_before_it_starts)
{
    static const struct {
        dama_build build;
        const char *reason;
    } rows[] = {
        { { .pieces = 4, .memory = 20 << 20 }, "and may use 20 MB" },
        { { .pieces = 8 }, "will not fit" },
        { { .pieces = 9 }, "from 2 to 8 pieces" },
        { { .material = "KKKKKvKKKK" }, "at most 8 pieces" },
        { { .material = "KKv" }, "no ending" },
        { { .material = "KQvK" }, "no ending" },
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        record r = { 0 };
        dama_error err = { "" };
        cr_expect_not(build_into(&r, variant_named("turkish"), rows[i].build, &err));
        expect_contains(err.message, rows[i].reason);
    }
    cr_expect_neq(access(text_of("%s/endgames", scratch_folder()).text, F_OK), 0);
}

Test(tablebase_files, refuses_an_ending_in_which_the_game_is_over)
{
    record r = { 0 };
    dama_error err = { "" };
    cr_expect_not(
        build_into(&r, variant_named("breakthrough"), (dama_build){ .material = "KKvK" }, &err));
    expect_contains(err.message, "already over");
}

Test(tablebase_files, threads_beyond_the_cores_do_not_shorten_the_estimate)
{
    int threads[] = { (int)sysconf(_SC_NPROCESSORS_ONLN), 100000 };
    record r[2] = { 0 };
    for (int i = 0; i < 2; i++)
        build_into(&r[i], variant_named("turkish"),
                   (dama_build){ .pieces = 4, .threads = threads[i], .memory = 1 }, NULL);
    cr_expect(r[0].last.seconds > 0 && r[0].last.seconds == r[1].last.seconds);
}
