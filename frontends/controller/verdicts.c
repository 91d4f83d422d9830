#include "verdicts.h"

#include "words.h"

#include "common/i18n.h"

#include "support/text.h"

#include <stdlib.h>

/* Leads, in hundredths of a man. */
enum {
    SLIGHT_LEAD = 25,
    CLEAR_LEAD = 70,
    WINNING_LEAD = 170
};

static int moves_to_go(int score)
{
    return (DAMA_WIN - abs(score) + 1) / 2;
}

dama_text verdict_on_line(const dama_line *line, dama_side mover)
{
    int score = line->score;
    if (abs(score) > DAMA_DECISIVE)
        return text_of(score > 0 ? _("Win in %d") : _("Loss in %d"), moves_to_go(score));
    if (line->verdict == DAMA_DRAWN)
        return text_of("%s", _("Drawn"));
    if (line->verdict != DAMA_UNSOLVED)
        return text_of("%s", line->verdict == DAMA_WON ? _("Won") : _("Lost"));
    return text_of(score ? "%+.2f" : "%.2f", (mover == DAMA_WHITE ? score : -score) / 100.0);
}

dama_text verdict_on_position(const dama_line *best, dama_side mover)
{
    const char *leader = words_for_side(best->score > 0 ? mover : dama_opponent(mover));
    int lead = abs(best->score);
    if (best->verdict == DAMA_DRAWN)
        return text_of("%s", _("Solved: drawn"));
    if (best->verdict != DAMA_UNSOLVED)
        return text_of(_("Solved: won for %s"), leader);
    if (lead > DAMA_DECISIVE)
        return text_of(_("%s can force a win"), leader);
    if (lead >= WINNING_LEAD)
        return text_of(_("%s is winning"), leader);
    if (lead >= CLEAR_LEAD)
        return text_of(_("%s is better"), leader);
    if (lead >= SLIGHT_LEAD)
        return text_of(_("%s is slightly better"), leader);
    return text_of("%s", _("The position is level"));
}
