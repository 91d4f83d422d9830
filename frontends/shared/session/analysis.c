#include "analysis.h"

#include "shared/text/i18n.h"
#include "shared/text/json.h"
#include "shared/text/movetext.h"
#include "shared/text/words.h"

#include "support/ascii.h"
#include "support/strbuf.h"

#include <math.h>
#include <stdlib.h>

enum {
    MOST_SECONDS = 3600
};

/* Leads, in hundredths of a man. */
enum {
    SLIGHT_LEAD = 25,
    CLEAR_LEAD = 70,
    TELLING_LEAD = 150, /* fills three quarters of the bar */
    WINNING_LEAD = 170
};

bool analysis_switch(analysis *a, const char *how, dama_error *err)
{
    char *end = NULL;
    double seconds = strtod(how, &end);
    bool is_time = !*end && seconds > 0 && seconds <= MOST_SECONDS;
    if (*how && !is_time && !ascii_equal(how, "on") && !ascii_equal(how, "off"))
        return dama_fail(err, _("give the seconds to think, up to %d, or 'off'"), MOST_SECONDS);
    *a = (analysis){ *how ? !ascii_equal(how, "off") : !a->on, is_time ? seconds : 0 };
    return true;
}

void analysis_forget(analysis *a)
{
    *a = (analysis){ a->on, a->seconds };
}

void analysis_take(analysis *a, const job_report *report)
{
    a->count = report->count;
    memcpy(a->lines, report->lines, sizeof a->lines);
}

static double white_share(int score, dama_side mover)
{
    int for_white = mover == DAMA_WHITE ? score : -score;
    if (abs(score) > REVIEW_GREATEST_ESTIMATE)
        return for_white > 0;
    return 0.5 + 0.48 * atan((double)for_white / TELLING_LEAD) / M_PI_2;
}

/* "+0.35", in men and for White; or "Win in 5" or "Won", for `mover`, whose line it is. */
static char *score_of(const dama_line *line, dama_side mover)
{
    int score = line->score;
    if (abs(score) > DAMA_DECISIVE)
        return strf(score > 0 ? _("Win in %d") : _("Loss in %d"), (DAMA_WIN - abs(score) + 1) / 2);
    if (line->verdict == DAMA_DRAWN)
        return strf("%s", _("Drawn"));
    if (line->verdict != DAMA_UNSOLVED)
        return strf("%s", line->verdict == DAMA_WON ? _("Won") : _("Lost"));
    return strf(score ? "%+.2f" : "%.2f", (mover == DAMA_WHITE ? score : -score) / 100.0);
}

static char *verdict_of(const dama_line *best, dama_side mover)
{
    const char *leader = words_for_side(best->score > 0 ? mover : dama_opponent(mover));
    int lead = abs(best->score);
    if (best->verdict == DAMA_DRAWN)
        return strf("%s", _("Solved: drawn"));
    if (best->verdict != DAMA_UNSOLVED)
        return strf(_("Solved: won for %s"), leader);
    if (lead > DAMA_DECISIVE)
        return strf(_("%s can force a win"), leader);
    if (lead >= WINNING_LEAD)
        return strf(_("%s is winning"), leader);
    if (lead >= CLEAR_LEAD)
        return strf(_("%s is better"), leader);
    if (lead >= SLIGHT_LEAD)
        return strf(_("%s is slightly better"), leader);
    return strf("%s", _("The position is level"));
}

json_t *analysis_view(const analysis *a, const dama_game *game, const node *at, bool running)
{
    if (!a->on)
        return NULL;
    dama_side mover = at->position.turn;
    dama_result result = dama_game_outcome(game).result;
    json_t *lines = json_array(), *view = json_pack("{sb so}", "running", running, "lines", lines);

    for (const dama_line *line = a->lines; line < a->lines + a->count; line++) {
        char *moves = movetext_write(dama_game_variant(game), &at->position, at->half, line->moves,
                                     (size_t)line->length);
        json_array_append_new(lines,
                              json_pack("{so so}", "score", text_taken(score_of(line, mover)),
                                        "moves", text_taken(moves)));
    }
    if (a->count) {
        field_set(view, "depth", json_integer(a->lines->depth));
        field_set(view, "verdict", text_taken(verdict_of(a->lines, mover)));
        field_set(view, "white", json_real(white_share(a->lines->score, mover)));
    } else if (result != DAMA_ONGOING) {
        field_set(view, "verdict", text_value(words_for_result(result)));
        field_set(view, "white", json_real(result == DAMA_DRAW ? 0.5 : result == DAMA_WHITE_WINS));
    }
    return view;
}
