#include "board.h"

#include <langinfo.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* From the 256-colour palette, which looks the same in light and dark terminals. */
enum {
    LIGHT_SQUARE = 180,
    DARK_SQUARE = 94,
    PLAIN_SQUARE = 137, /* takes turns with the dark one where every square is in play */
    MOVE_SQUARE = 65,
    TARGET_SQUARE = 31,
    VICTIM_SQUARE = 131,
    LABEL_INK = 223,
    WHITE_INK = 231,
    BLACK_INK = 16
};

typedef enum mark {
    UNMARKED,
    ORIGIN,
    DESTINATION,
    VICTIM,
    TARGET,
    CAUSE
} mark;

typedef struct square {
    const char *name; /* "" if it is not in play */
    char piece;       /* w and b for men, W and B for kings, or 0 */
    mark mark;
} square;

text_style style_for_output(void)
{
    const char *no_colour = getenv("NO_COLOR"), *terminal = getenv("TERM");
    bool colour = isatty(STDOUT_FILENO) && !(no_colour && *no_colour) && terminal &&
                  strcmp(terminal, "dumb") != 0;
    return (text_style){ colour, colour && strcmp(nl_langinfo(CODESET), "UTF-8") == 0 };
}

static const char *item_of(const json_t *board, const char *list, int index)
{
    const char *text =
        json_string_value(json_array_get(json_object_get(board, list), (size_t)index));
    return text ? text : "";
}

static mark mark_of(const json_t *cell, const json_t *route)
{
    const json_t *name = json_object_get(cell, "name");
    if (field_is(cell, "marks", "cause"))
        return CAUSE;
    if (field_is(cell, "marks", "end"))
        return TARGET;
    if (field_is(cell, "marks", "to") ||
        json_equal(name, json_array_get(route, json_array_size(route) - 1)))
        return DESTINATION;
    if (field_is(cell, "marks", "from") || json_equal(name, json_array_get(route, 0)))
        return ORIGIN;
    return field_is(cell, "marks", "victim") ? VICTIM : UNMARKED;
}

static square square_at(const json_t *board, const json_t *route, int row, int column)
{
    FOR_EACH(cell, i, board, "cells") {
        if (field_int(cell, "row") != row || field_int(cell, "column") != column)
            continue;
        const char *letters = field_flag(cell, "king") ? "WB" : "wb";
        square found = { field_text(cell, "name"), .mark = mark_of(cell, route) };
        if (*field_text(cell, "side"))
            found.piece = letters[field_is(cell, "side", "black")];
        return found;
    }
    return (square){ "" };
}

static void print_plain_edge(int width)
{
    fputs("   +", stdout);
    for (int column = 0; column < width; column++)
        fputs("---", stdout);
    puts("+");
}

/* A numbered board has its key beside it, and an algebraic one its ranks and files round it. */
static void print_plain_row(const json_t *board, const json_t *route, int row, int width)
{
    const char *rank = item_of(board, "ranks", row);
    printf("%2s |", rank);
    for (int column = 0; column < width; column++) {
        square s = square_at(board, route, row, column);
        printf("%c%c%c", " ([  <"[s.mark],
               !*s.name  ? ' '
               : s.piece ? s.piece
                         : "...x*."[s.mark],
               " )]  >"[s.mark]);
    }
    putchar('|');

    for (int column = 0, gap = 5; !*rank && column < width; column++, gap += 3) {
        square s = square_at(board, route, row, column);
        if (*s.name) {
            printf("%*s", gap, s.name);
            gap = 0;
        }
    }
    putchar('\n');
}

static void print_plain(const json_t *board, const json_t *route)
{
    int width = field_int(board, "width");
    print_plain_edge(width);
    for (int row = 0; row < field_int(board, "height"); row++)
        print_plain_row(board, route, row, width);
    print_plain_edge(width);
    if (!*item_of(board, "files", 0))
        return;
    fputs("   ", stdout);
    for (int column = 0; column < width; column++)
        printf("%3s", item_of(board, "files", column));
    putchar('\n');
}

static int ground_of(const json_t *board, int row, int column, square s)
{
    static const int marked[] = { [ORIGIN] = MOVE_SQUARE,
                                  [DESTINATION] = MOVE_SQUARE,
                                  [VICTIM] = VICTIM_SQUARE,
                                  [TARGET] = TARGET_SQUARE,
                                  [CAUSE] = VICTIM_SQUARE };
    if (!*s.name)
        return LIGHT_SQUARE;
    if (s.mark != UNMARKED)
        return marked[s.mark];
    bool light = field_flag(board, "plain") && item_of(board, "ground", row)[column] == 'l';
    return light ? PLAIN_SQUARE : DARK_SQUARE;
}

/* A piece is a solid chip, so that it stands out from any square, with a crown on a king. */
static void print_colour_piece(square s, int ground, text_style style)
{
    if (!s.piece) {
        printf("  %c  ", "   x* "[s.mark]);
        return;
    }
    bool white = strchr("wW", s.piece) != NULL;
    const char *face = strchr("WB", s.piece) ? "\u265b" : "\u25cb";
    printf(" \033[48;5;%d;38;5;%dm %s \033[48;5;%dm ", white ? WHITE_INK : BLACK_INK,
           white ? BLACK_INK : WHITE_INK, style.unicode ? face : (char[]){ s.piece, '\0' }, ground);
}

/* Each square is two lines high: its name, then its piece. */
static void print_colour(const json_t *board, text_style style)
{
    for (int line = 0; line < 2 * field_int(board, "height"); line++) {
        fputs("   ", stdout);
        for (int column = 0; column < field_int(board, "width"); column++) {
            square s = square_at(board, NULL, line / 2, column);
            int ground = ground_of(board, line / 2, column, s);
            printf("\033[48;5;%d;38;5;%dm", ground, LABEL_INK);
            if (line % 2 == 0)
                printf("%-5s", s.name);
            else
                print_colour_piece(s, ground, style);
        }
        puts("\033[0m");
    }
}

void print_board(const json_t *board, text_style style)
{
    if (style.colour)
        print_colour(board, style);
    else
        print_plain(board, NULL);
}

void print_diagram(const json_t *board)
{
    print_plain(board, json_object_get(board, "arrow"));
}
