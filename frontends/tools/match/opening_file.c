/* Openings that the user gives. */
#include "opening.h"

#include "tools/lines.h"

#include "support/array.h"
#include "support/ascii.h"

#include <dama/fen.h>

#include <errno.h>
#include <stdio.h>

/* The list owns the new game. */
static dama_game *add_game(match_terms *terms, const dama_position *start, dama_error *err)
{
    opening_list *list = &terms->openings;
    dama_game *game = dama_game_new(terms->variant, terms->rule_set, start);
    if (list->count == list->capacity)
        list->games =
            array_grow(list->games, &list->capacity, list->count + 1, sizeof(dama_game *));
    if (game && list->count < list->capacity)
        return list->games[list->count++] = game;
    dama_game_free(game);
    dama_fail(err, "out of memory");
    return NULL;
}

bool openings_add_fen(match_terms *terms, const char *fen, dama_error *err)
{
    dama_position start;
    if (!dama_fen_read(terms->variant, fen, &start, err))
        return false;
    const dama_game *game = add_game(terms, &start, err);
    return game && (dama_game_outcome(game).result == DAMA_ONGOING ||
                    dama_fail(err, "the game is already over"));
}

static bool play_written_move(dama_game *game, const char *text, dama_error *err)
{
    dama_move move;
    return dama_move_read(dama_game_turn(game), text, &move, err) &&
           dama_game_play(game, &move, err);
}

static bool add_moves(match_terms *terms, char *line, dama_error *err)
{
    dama_game *game = add_game(terms, NULL, err);
    char *rest = NULL;
    for (char *word = strtok_r(line, " ", &rest); game && word; word = strtok_r(NULL, " ", &rest)) {
        char *after_number = word + strspn(word, "0123456789");
        if (*after_number == '.')
            word = after_number + strspn(after_number, ".");
        if (*word && !play_written_move(game, word, err))
            return false;
    }
    return game != NULL;
}

/* A move can have a colon too, but never straight after a first letter. */
static bool is_fen(const char *line)
{
    return line[0] == '[' || (ascii_is_letter(line[0]) && line[1 + strspn(line + 1, " ")] == ':');
}

static bool add_line(match_terms *terms, char *line, dama_error *err)
{
    line += strspn(line, " ");
    line[strcspn(line, "#")] = '\0';
    if (!*line)
        return true;
    if (!(is_fen(line) ? openings_add_fen(terms, line, err) : add_moves(terms, line, err)))
        return false;
    const dama_game *added = terms->openings.games[terms->openings.count - 1];
    return dama_game_outcome(added).result == DAMA_ONGOING ||
           dama_fail(err, "the game is already over");
}

static bool add_lines(match_terms *terms, FILE *file, const char *name, dama_error *err)
{
    line_reader lines = { file, name };
    while (lines_next(&lines)) {
        dama_error why;
        if (lines.flaw || !add_line(terms, lines.text, &why))
            return dama_fail(err, "%s:%zu: %s", name, lines.number,
                             lines.flaw ? lines.flaw : why.message);
    }
    return lines_finish(&lines, err) &&
           (terms->openings.count || dama_fail(err, "%s has no openings", name));
}

bool openings_add_file(match_terms *terms, const char *path, dama_error *err)
{
    if (strcmp(path, "-") == 0)
        return add_lines(terms, stdin, "standard input", err);

    FILE *file = fopen(path, "r");
    if (!file)
        return dama_fail(err, "%s: %s", path, strerror(errno));
    bool added = add_lines(terms, file, path, err);
    fclose(file);
    return added;
}

void openings_free(opening_list *list)
{
    for (size_t i = 0; i < list->count; i++)
        dama_game_free(list->games[i]);
    free(list->games);
    *list = (opening_list){ 0 };
}
