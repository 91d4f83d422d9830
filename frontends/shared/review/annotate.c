/* A review as notes on a record. Each carries the command [%review], with any mark that the review
 * gave the move, so that a later review knows what to take away. */
#include "review.h"

#include "support/text.h"

#define COMMAND "[%review"

static const char *command_in(const pdn_note *note)
{
    if (note->kind == PDN_VARIATION)
        return note->variation->opening.count ? command_in(note->variation->opening.items) : NULL;
    return note->kind == PDN_COMMENT ? strstr(note->text, COMMAND) : NULL;
}

static void remove_earlier(pdn_move *move)
{
    dama_text own_mark = text_of("%s %s]", COMMAND, move->mark);
    for (size_t i = move->notes.count; i--;) {
        const char *command = command_in(&move->notes.items[i]);
        if (!command)
            continue;
        if (strncmp(command, own_mark.text, strlen(own_mark.text)) == 0)
            move->mark[0] = '\0';
        pdn_note_remove(&move->notes, i);
    }
}

/* `first` may be NULL. */
static bool add_line(pdn_notes *notes, const dama_move *first, const review_line *line)
{
    if (!line->length)
        return true;
    pdn_line *variation = pdn_variation_add(notes);
    bool added = variation && pdn_note_add(&variation->opening, PDN_COMMENT, COMMAND "]", 0) &&
                 (!first || pdn_line_add(variation, first));
    for (int i = 0; added && i < line->length; i++)
        added = pdn_line_add(variation, &line->moves[i]) != NULL;
    return added;
}

static bool annotate(pdn_move *move, const review_move *judged, int score, review_wording *wording)
{
    remove_earlier(move);
    const char *mark = move->mark[0] ? "" : review_mark(judged->verdict);
    dama_text comment = text_of("[%%eval %s]%s%s%s]", review_score_text(score).text, COMMAND,
                                *mark ? " " : "", mark);
    if (*mark)
        memcpy(move->mark, mark, strlen(mark) + 1);
    if (review_is_notable(judged))
        text_add(&comment, " %s", wording(judged).text);

    return pdn_note_add(&move->notes, PDN_COMMENT, comment.text, 0) &&
           (review_better_is_shot(judged) || add_line(&move->notes, NULL, &judged->better)) &&
           add_line(&move->notes, NULL, &judged->missed.line) &&
           add_line(&move->notes, &move->move, &judged->allowed.line);
}

bool review_better_is_shot(const review_move *move)
{
    return move->better.length && move->missed.line.length &&
           dama_move_equal(move->better.moves, move->missed.line.moves);
}

bool review_annotate(const review *r, pdn_record *record, review_wording *wording)
{
    for (size_t ply = 0; ply < r->plies && ply < record->line.count; ply++)
        if (!annotate(&record->line.moves[ply], &r->moves[ply], r->points[ply + 1].score,
                      wording ? wording : review_in_english))
            return false;
    return true;
}
