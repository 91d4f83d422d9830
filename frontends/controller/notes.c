/* What the game's file says of it. */
#include "record.h"
#include "state.h"

#include "pdn/text.h"

#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_VARIATION = 200 /* characters */
};

dama_text controller_player_name(const controller *c, dama_side side)
{
    const char *name = c->paper.foreign ? pdn_player(c->paper.record, side) : NULL;
    return pdn_printable(name && strcmp(name, "?") != 0 ? name : NULL);
}

/* Whether the game follows its file as far as `ply`. */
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

static const pdn_notes *notes_at(const controller *c, size_t ply)
{
    const pdn_line *line = &c->paper.record->line;
    return ply ? &line->moves[ply - 1].notes : &line->opening;
}

/* A comment that starts [% is for programs: a score, say, or a clock's reading. */
static const char *words_of(const pdn_note *note)
{
    const char *text = note->kind == PDN_COMMENT ? note->text : "";
    while (strncmp(text += strspn(text, " \t\n"), "[%", 2) == 0 && strchr(text, ']'))
        text = strchr(text, ']') + 1;
    return text;
}

static bool is_variation(const pdn_note *note)
{
    return note->kind == PDN_VARIATION && note->variation->count > 0;
}

bool controller_has_comments(const controller *c)
{
    for (size_t ply = 0; ply <= c->paper.record->line.count; ply++)
        for (size_t i = 0; i < notes_at(c, ply)->count; i++)
            if (*words_of(&notes_at(c, ply)->items[i]) || is_variation(&notes_at(c, ply)->items[i]))
                return true;
    return false;
}

/* It is played in place of the move that led to `ply`. */
static void write_variation(FILE *out, const dama_game *game, size_t ply, const pdn_line *line)
{
    dama_move moves[DAMA_MAX_PV];
    size_t count = 0;
    for (; count < line->count && count < DAMA_MAX_PV; count++)
        moves[count] = line->moves[count].move;
    fprintf(out, "%s(%s)", ftell(out) ? " " : "",
            record_write_line(game, ply - 1, moves, count, LONGEST_VARIATION).text);
}

char *controller_comment(const controller *c)
{
    size_t ply = dama_game_ply(c->game), size = 0;
    char *joined = NULL;
    FILE *out = is_on_record(c, ply) ? open_memstream(&joined, &size) : NULL;
    if (!out)
        return NULL;

    for (size_t i = 0; i < notes_at(c, ply)->count; i++) {
        const pdn_note *note = &notes_at(c, ply)->items[i];
        if (is_variation(note) && ply > 0)
            write_variation(out, c->game, ply, note->variation);
        else if (*words_of(note))
            fprintf(out, "%s%s", ftell(out) ? " " : "", words_of(note));
    }
    char *printable = fclose(out) == 0 && size ? pdn_printable_lines(joined) : NULL;
    free(joined);
    return printable;
}

const char *controller_mark(const controller *c, size_t ply)
{
    if (controller_in_variation(c) && ply > controller_variation_start(c))
        return "";
    if (controller_review(c))
        return review_mark(controller_review(c)->moves[ply - 1].verdict);
    return is_on_record(c, ply) ? c->paper.record->line.moves[ply - 1].mark : "";
}
