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
    TARGET
} mark;

typedef struct picture {
    const dama_topology *topology;
    const dama_position *position;
    const dama_move *move;
    dama_set targets;
    board_style style;
} picture;

board_style board_style_for_output(void)
{
    const char *no_colour = getenv("NO_COLOR"), *terminal = getenv("TERM");
    bool colour = isatty(STDOUT_FILENO) && !(no_colour && *no_colour) && terminal &&
                  strcmp(terminal, "dumb") != 0;
    return (board_style){ colour, colour && strcmp(nl_langinfo(CODESET), "UTF-8") == 0,
                          DAMA_WHITE };
}

static int x_of(const picture *p, int column)
{
    return p->style.bottom == DAMA_WHITE ? column : p->topology->width - 1 - column;
}

static int y_of(const picture *p, int row)
{
    return p->style.bottom == DAMA_WHITE ? p->topology->height - 1 - row : row;
}

static int cell_at(const picture *p, int row, int column)
{
    return p->topology->cell_at[y_of(p, row)][x_of(p, column)];
}

static mark mark_of(const picture *p, int cell)
{
    if (dama_set_has(p->targets, cell))
        return TARGET;
    if (!p->move)
        return UNMARKED;
    if (cell == p->move->to)
        return DESTINATION;
    return cell == p->move->from                   ? ORIGIN
           : dama_set_has(p->move->captured, cell) ? VICTIM
                                                   : UNMARKED;
}

/* w and b for men, W and B for kings, or what an empty square shows. */
static char letter_of(const picture *p, int cell)
{
    bool king = dama_set_has(p->position->kings, cell);
    if (dama_set_has(p->position->pieces[DAMA_WHITE], cell))
        return king ? 'W' : 'w';
    if (dama_set_has(p->position->pieces[DAMA_BLACK], cell))
        return king ? 'B' : 'b';
    return "...x*"[mark_of(p, cell)];
}

static void print_plain_square(const picture *p, int cell)
{
    if (cell == DAMA_NO_CELL) {
        fputs("   ", stdout);
        return;
    }
    mark m = mark_of(p, cell);
    printf("%c%c%c", " ([  "[m], letter_of(p, cell), " )]  "[m]);
}

static void print_plain_edge(const picture *p)
{
    fputs("   +", stdout);
    for (int column = 0; column < p->topology->width; column++)
        fputs("---", stdout);
    puts("+");
}

/* A numbered board has its key beside it, and an algebraic one its ranks and files round it. */
static void print_plain_row(const picture *p, int row)
{
    const dama_topology *topology = p->topology;
    printf(topology->algebraic ? "%2d |" : "   |", y_of(p, row) + 1);
    for (int column = 0; column < topology->width; column++)
        print_plain_square(p, cell_at(p, row, column));
    putchar('|');

    int gap = 2;
    for (int column = 0; !topology->algebraic && column < topology->width; column++) {
        int cell = cell_at(p, row, column);
        gap += 3;
        if (cell != DAMA_NO_CELL) {
            printf("%*s", gap, topology->square[cell].name);
            gap = 0;
        }
    }
    putchar('\n');
}

static void print_plain(const picture *p)
{
    print_plain_edge(p);
    for (int row = 0; row < p->topology->height; row++)
        print_plain_row(p, row);
    print_plain_edge(p);
    if (!p->topology->algebraic)
        return;
    fputs("   ", stdout);
    for (int column = 0; column < p->topology->width; column++)
        printf("  %c", 'a' + x_of(p, column));
    putchar('\n');
}

static int ground_of(const picture *p, int row, int column)
{
    static const int marked[] = { [ORIGIN] = MOVE_SQUARE,
                                  [DESTINATION] = MOVE_SQUARE,
                                  [VICTIM] = VICTIM_SQUARE,
                                  [TARGET] = TARGET_SQUARE };
    int cell = cell_at(p, row, column);
    if (cell == DAMA_NO_CELL)
        return LIGHT_SQUARE;
    if (mark_of(p, cell) != UNMARKED)
        return marked[mark_of(p, cell)];
    bool chequered = p->topology->shift[DAMA_NORTH_EAST] < p->topology->shift[DAMA_NORTH];
    return chequered || (x_of(p, column) + y_of(p, row)) % 2 == 0 ? DARK_SQUARE : PLAIN_SQUARE;
}

/* A piece is a solid chip, so that it stands out from any square, with a crown on a king. */
static void print_colour_piece(const picture *p, int cell, int ground)
{
    char letter = letter_of(p, cell);
    if (!dama_set_has(dama_occupied(p->position), cell)) {
        printf("  %c  ", letter == '.' ? ' ' : letter);
        return;
    }

    bool white = dama_set_has(p->position->pieces[DAMA_WHITE], cell);
    const char *face = dama_set_has(p->position->kings, cell) ? "\u265b" : "\u25cb";
    printf(" \033[48;5;%d;38;5;%dm %s \033[48;5;%dm ", white ? WHITE_INK : BLACK_INK,
           white ? BLACK_INK : WHITE_INK, p->style.unicode ? face : (char[]){ letter, '\0' },
           ground);
}

/* Each square is two lines high: its name, then its piece. */
static void print_colour(const picture *p)
{
    for (int line = 0; line < 2 * p->topology->height; line++) {
        fputs("   ", stdout);
        for (int column = 0; column < p->topology->width; column++) {
            int cell = cell_at(p, line / 2, column), ground = ground_of(p, line / 2, column);
            printf("\033[48;5;%d;38;5;%dm", ground, LABEL_INK);
            if (cell == DAMA_NO_CELL || line % 2 == 0)
                printf("%-5s", cell == DAMA_NO_CELL ? "" : p->topology->square[cell].name);
            else
                print_colour_piece(p, cell, ground);
        }
        puts("\033[0m");
    }
}

void board_print(const dama_topology *topology, const dama_position *position,
                 const dama_move *move, dama_set targets, board_style style)
{
    picture p = { topology, position, move, targets, style };
    if (style.colour)
        print_colour(&p);
    else
        print_plain(&p);
}
