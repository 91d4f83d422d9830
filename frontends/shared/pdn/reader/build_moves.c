#include "build.h"

#include "shared/pdn/escape.h"

#include "support/array.h"

#include <string.h>

static bool add_text(pdn_notes *notes, pdn_note_kind kind, pdn_span span, pdn_quoting quoting)
{
    char *text = pdn_unescape(span.text, span.length, quoting);
    bool added = text && pdn_note_add(notes, kind, text, 0);
    free(text);
    return added;
}

static bool add_mark(pdn_move *move, pdn_notes *notes, pdn_span mark)
{
    if (!move || move->mark[0] || mark.length >= sizeof move->mark)
        return add_text(notes, PDN_COMMENT, mark, PDN_AS_READ);
    memcpy(move->mark, mark.text, mark.length);
    return true;
}

static bool build_line(pdn_line *line, replay *r, dama_position position, size_t first,
                       size_t last);

/* Books leave out moves of a variation, or go on from the move instead of replacing it. That is no
 * reason to refuse the game, nor to lose the variation. */
static bool add_variation(pdn_notes *notes, replay *r, const dama_position *before, size_t open)
{
    const token *tokens = r->game->tokens;
    size_t close = tokens[open].link;
    if (before && replay_line(r, before, open + 1, close))
        return build_line(pdn_variation_add(notes), r, *before, open + 1, close);
    pdn_span whole = span_between(tokens[open].text.text, tokens[close].text.text + 1);
    return add_text(notes, PDN_UNPLAYED, whole, PDN_AS_READ);
}

static bool add_note(pdn_notes *notes, pdn_move *move, const token *t)
{
    if (t->kind == TOKEN_MARK)
        return add_mark(move, notes, t->text);
    if (t->kind == TOKEN_GLYPH)
        return pdn_note_add(notes, PDN_GLYPH, NULL, (int)strtol(t->text.text, NULL, 10));
    return add_text(notes, PDN_COMMENT, t->text, PDN_IN_COMMENT);
}

static bool take_moves(pdn_line *line, const dama_move_list *moves)
{
    if (!ARRAY_RESERVE(line->moves, line->capacity, moves->count))
        return false;
    for (size_t i = 0; i < moves->count; i++)
        pdn_line_add(line, &moves->moves[i]);
    return true;
}

/* For a line that has just been replayed. */
static bool build_line(pdn_line *line, replay *r, dama_position position, size_t first, size_t last)
{
    bool built = line && take_moves(line, &r->moves);
    size_t plies = 0, played = 0; /* the position lags behind until a variation needs it */

    for (size_t i = first; built && i < last; i++) {
        const token *t = &r->game->tokens[i];
        pdn_move *move = plies ? &line->moves[plies - 1] : NULL;
        pdn_notes *notes = move ? &move->notes : &line->opening;
        if (t->kind == TOKEN_MOVE || t->kind == TOKEN_JUNK) {
            if (plies++ == line->count)
                break;
        } else if (t->kind != TOKEN_OPEN) {
            built = add_note(notes, move, t);
        } else if (!t->link) {
            break;
        } else {
            for (; played + 1 < plies; played++)
                position = dama_play(r->variant, &position, &line->moves[played].move);
            built = add_variation(notes, r, move ? &position : NULL, i);
            i = t->link;
        }
    }
    return built;
}

bool build_moves(pdn_record *record, replay *r)
{
    return build_line(&record->line, r, record->start, 0, r->game->token_count);
}
