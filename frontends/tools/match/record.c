#include "record.h"

#include "shared/pdn/write.h"

#include "support/array.h"
#include "support/names.h"
#include "support/text.h"

#include <errno.h>
#include <inttypes.h>
#include <time.h>

bool record_open(record *r, const char *path, dama_error *err)
{
    *r = (record){ path, path ? fopen(path, "wxe") : NULL };
    if (r->file || !path)
        return true;
    return dama_fail(err, "%s: %s", path,
                     errno == EEXIST ? "it exists; choose another name, or remove it"
                                     : strerror(errno));
}

static dama_text today(void)
{
    dama_text date = { "????.??.??" };
    struct tm local;
    if (localtime_r(&(time_t){ time(NULL) }, &local))
        strftime(date.text, sizeof date.text, "%Y.%m.%d", &local);
    return date;
}

bool record_add(record *r, const match_terms *terms, const game_report *report, dama_error *err)
{
    if (!r->file)
        return true;

    dama_text event = text_of("dama match, %s rules, seed %" PRIu64,
                              rule_set_names[terms->rule_set], terms->seed);
    dama_text date = today(), round = text_of("%zu", report->number + 1);
    dama_text clock = text_of("%g+%g", terms->clock.seconds, terms->clock.increment);
    dama_text ending = text_of("%s", reason_names[report->outcome.reason]);
    if (report->outcome.reason == DAMA_FORFEIT)
        text_add(&ending, ": the loser %s", report->offence.message);

    const char *const pairs[][2] = {
        { "Event", event.text },
        { "Date", date.text },
        { "Round", round.text },
        { "White", terms->entrants[player_with(DAMA_WHITE, report->number)].name },
        { "Black", terms->entrants[player_with(DAMA_BLACK, report->number)].name },
        { "TimeControl", has_clock(terms) ? clock.text : NULL },
        { "Termination", ending.text },
    };
    game_tree *game = tree_of_game(report->game);
    for (size_t i = 0; i < COUNT_OF(pairs); i++)
        tags_set(&game->tags, pairs[i][0], pairs[i][1]);
    autofree char *text = pdn_write_text(game);
    bool written = fputs(text, r->file) >= 0 && fflush(r->file) == 0;
    if (!written)
        dama_fail(err, "%s: %s", r->path, strerror(errno));
    tree_free(game);
    r->has_games = true;
    return written;
}

void record_close(record *r)
{
    if (!r->file)
        return;
    fclose(r->file);
    if (!r->has_games)
        remove(r->path);
}
