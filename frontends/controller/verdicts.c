#include "verdicts.h"

#include "record.h"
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

dama_text verdict_heading(const review *r, const dama_game *game, size_t ply)
{
    return text_of("%s%s",
                   record_write_line(game, ply - 1, &dama_game_at(game, ply)->move, 1, 0).text,
                   review_mark(r->moves[ply - 1].verdict));
}

dama_text verdict_on_player(const review *r, dama_side side)
{
    size_t slips = r->counts[side][REVIEW_INACCURACY], mistakes = r->counts[side][REVIEW_MISTAKE],
           blunders = r->counts[side][REVIEW_BLUNDER];
    return text_of("%s, %s, %s",
                   text_of(PLURAL("%zu inaccuracy", "%zu inaccuracies", slips), slips).text,
                   text_of(PLURAL("%zu mistake", "%zu mistakes", mistakes), mistakes).text,
                   text_of(PLURAL("%zu blunder", "%zu blunders", blunders), blunders).text);
}

dama_text verdict_on_retry(const review_move *first, const dama_move *played,
                           const review_move *second, const dama_move *tried)
{
    if (dama_move_equal(tried, played))
        return text_of("%s", _("That is the move that was played. Undo to try another."));
    if (first->missed.line.length && dama_move_equal(tried, first->missed.line.moves))
        return text_of("%s", _("Yes, that is the shot."));
    if (first->better.length && dama_move_equal(tried, first->better.moves))
        return text_of("%s", _("Yes, that is the best move."));
    if (!review_is_notable(second))
        return text_of("%s", _("Yes, that is a good move."));
    return text_of(_("%s Undo to try another."), review_translated(second).text);
}
