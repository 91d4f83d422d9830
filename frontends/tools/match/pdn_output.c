#include "pdn_output.h"

#include "native/files/locked_file.h"
#include "shared/pdn/write.h"

#include "support/memory.h"
#include "support/strbuf.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <unistd.h>

bool output_create(const pdn_appender *out, dama_error *err)
{
    if (!out->path)
        return true;
    int file = open(out->path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    return (file >= 0 && close(file) == 0) ||
           dama_fail(err, "%s: %s", out->path,
                     errno == EEXIST ? "it exists; choose another name, or remove it"
                                     : strerror(errno));
}

/* The standard's tag has whole seconds. */
static void add_clock(tags *list, game_clock clock)
{
    autofree char *whole = strf("%.0f+%.0f", ceil(clock.seconds), ceil(clock.increment));
    autofree char *exact = strf("%.15g+%.15g", clock.seconds, clock.increment);
    tags_set(list, "TimeControl", whole);
    if (strcmp(whole, exact) != 0)
        tags_set(list, "TimeControlExact", exact);
}

static void add_tags(tags *list, const match_terms *terms, size_t number)
{
    autofree char *event =
        strf("dama match, %s rules, seed %" PRIu64, rule_set_names[terms->rule_set], terms->seed);
    autofree char *round = strf("%zu", number + 1);
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *date = g_date_time_format(now, "%Y.%m.%d");
    tags_set(list, "Event", event);
    tags_set(list, "Date", date);
    tags_set(list, "Round", round);
    tags_set(list, "White", terms->entrants[player_with(DAMA_WHITE, number)].name);
    tags_set(list, "Black", terms->entrants[player_with(DAMA_BLACK, number)].name);
    if (has_clock(terms))
        add_clock(list, terms->clock);
}

bool output_add(pdn_appender *out, const match_terms *terms, const game_report *report,
                dama_error *err)
{
    if (!out->path)
        return true;
    game_tree *tree = tree_of_game(report->game);
    add_tags(&tree->tags, terms, report->number);
    if (report->ended_by) {
        autofree char *ending = strf("%s: %s %s", reason_names[report->outcome.reason],
                                     report->ended_by, report->cause.message);
        tags_set(&tree->tags, "Termination", ending);
    }
    autofree char *text = pdn_write_text(tree);
    tree_free(tree);
    return pdn_append(out, text, err);
}

void output_remove_if_empty(const pdn_appender *out)
{
    g_autoptr(locked_file) file = out->path ? locked_try(out->path) : NULL;
    if (file && file->status.st_size == 0)
        remove(out->path);
}
