/* What the game's file says of it, and following the variations that it gives. */
#include "record.h"
#include "state.h"

#include "common/i18n.h"
#include "common/text_stream.h"
#include "pdn/text.h"

#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_VARIATION = 200 /* characters */
};

/* How far the moves on the board keep to a line of the file, and its notes on the move in view. */
typedef struct trail {
    size_t plies;
    const pdn_notes *before; /* if that move is the first of a variation */
    const pdn_notes *after;
} trail;

dama_text controller_player_name(const controller *c, dama_side side)
{
    const char *name = c->paper.foreign ? pdn_player(c->paper.record, side) : NULL;
    return pdn_printable(name && strcmp(name, "?") != 0 ? name : NULL);
}

/* Whether the game follows its file's main line as far as `ply`. */
static bool is_on_record(const controller *c, size_t ply)
{
    const pdn_line *line = &c->paper.record->line;
    if (ply > line->count)
        return false;
    while (ply > 0 &&
           dama_move_equal(&line->moves[ply - 1].move, &dama_game_at(c->game, ply)->move))
        ply--;
    return ply == 0;
}

/* Goes on along `line` or any variation of it. Several can start alike, so the one that the game
 * keeps to for longest is taken, and of those the outermost. */
static trail track(const dama_game *game, const pdn_line *line, trail here)
{
    trail longest = here;
    for (size_t i = 0; i < line->count && here.plies < dama_game_length(game); i++) {
        const pdn_move *move = &line->moves[i];
        for (size_t n = 0; n < move->notes.count; n++) {
            const pdn_line *variation = move->notes.items[n].variation;
            trail aside = variation ? track(game, variation, here) : here;
            longest = aside.plies > longest.plies ? aside : longest;
        }
        if (!dama_move_equal(&move->move, &dama_game_at(game, ++here.plies)->move))
            break;
        if (here.plies == dama_game_ply(game))
            here = (trail){ here.plies, i == 0 ? &line->opening : NULL, &move->notes };
        longest = here.plies >= longest.plies ? here : longest;
    }
    return longest;
}

static trail trail_in_view(const controller *c)
{
    const pdn_line *line = &c->paper.record->line;
    if (dama_game_ply(c->game) == 0)
        return (trail){ .before = &line->opening };
    trail found = track(c->game, line, (trail){ 0 });
    if (found.before == &line->opening) /* which was shown at the start */
        found.before = NULL;
    return found;
}

/* A comment that starts [% is for programs: a score, say, or a clock's reading. */
static const char *words_of(const pdn_note *note)
{
    const char *text = note->kind == PDN_COMMENT || note->kind == PDN_UNPLAYED ? note->text : "";
    while (strncmp(text += strspn(text, " \t\n"), "[%", 2) == 0 && strchr(text, ']'))
        text = strchr(text, ']') + 1;
    return text;
}

static bool is_variation(const pdn_note *note)
{
    return note->kind == PDN_VARIATION && note->variation->count > 0;
}

static bool has_any(const pdn_notes *notes)
{
    for (size_t i = 0; i < notes->count; i++) {
        const pdn_note *note = &notes->items[i];
        if (*words_of(note) || is_variation(note) ||
            (note->variation && has_any(&note->variation->opening)))
            return true;
    }
    return false;
}

bool controller_has_comments(const controller *c)
{
    const pdn_line *line = &c->paper.record->line;
    for (size_t i = 0; i < line->count; i++)
        if (has_any(&line->moves[i].notes))
            return true;
    return has_any(&line->opening);
}

/* Words in brackets are read as a variation without moves. */
static void write_words(FILE *out, const pdn_notes *notes)
{
    for (size_t i = 0; notes && i < notes->count; i++) {
        const pdn_note *note = &notes->items[i];
        if (note->variation && !is_variation(note))
            write_words(out, &note->variation->opening);
        else if (*words_of(note))
            fprintf(out, " %s", words_of(note));
    }
}

char *controller_comment(const controller *c)
{
    trail found = trail_in_view(c);
    text_stream words;
    if (text_stream_open(&words)) {
        write_words(words.out, found.before);
        write_words(words.out, found.after);
    }
    char *joined = text_stream_close(&words);
    char *printable = joined ? pdn_printable_lines(joined + (*joined == ' ')) : NULL;
    free(joined);
    return printable;
}

static const pdn_line *alternative(const controller *c, size_t index)
{
    const pdn_notes *notes = trail_in_view(c).after;
    for (size_t i = 0; notes && i < notes->count; i++)
        if (is_variation(&notes->items[i]) && index-- == 0)
            return notes->items[i].variation;
    return NULL;
}

dama_text controller_alternative(const controller *c, size_t index)
{
    const pdn_line *line = index < MOST_ALTERNATIVES ? alternative(c, index) : NULL;
    dama_move moves[DAMA_MAX_PV];
    size_t count = 0;
    if (!line)
        return (dama_text){ "" };
    for (; count < line->count && count < DAMA_MAX_PV; count++)
        moves[count] = line->moves[count].move;
    return record_write_line(c->game, dama_game_ply(c->game) - 1, moves, count, LONGEST_VARIATION);
}

bool controller_follow(controller *c, size_t index, dama_error *err)
{
    const pdn_line *line = alternative(c, index);
    if (!line)
        return dama_fail(err, "%s", _("the file has no such variation of this move"));

    size_t ply = dama_game_ply(c->game);
    dama_move *moves = malloc(line->count * sizeof *moves);
    if (!moves)
        return dama_fail(err, "out of memory");
    for (size_t i = 0; i < line->count; i++)
        moves[i] = line->moves[i].move;
    bool begun = variation_begin(c, ply - 1, moves, line->count, err);
    free(moves);
    return begun && controller_seek(c, ply, err);
}

const char *controller_mark(const controller *c, size_t ply)
{
    if (controller_in_variation(c) && ply > controller_variation_start(c))
        return "";
    if (controller_review(c))
        return review_mark(controller_review(c)->moves[ply - 1].verdict);
    return is_on_record(c, ply) ? c->paper.record->line.moves[ply - 1].mark : "";
}
