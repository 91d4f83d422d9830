#include "report.h"

#include "shared/pdn/write.h"
#include "shared/text/movetext.h"

#include "support/memory.h"
#include "support/strbuf.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    HALF_HEIGHT = 5,
    MOST_COLUMNS = 72,
    LABEL_SPACING = 6
};

#define MARGIN "       "

static const char *const sides[] = { "White", "Black" };

/* A column of the graph stands for the positions after one ply or several. */
typedef struct graph {
    const review *review;
    size_t plies_each, columns;
} graph;

static size_t column_end(const graph *g, size_t column)
{
    size_t end = (column + 1) * g->plies_each;
    return end < g->review->plies ? end : g->review->plies;
}

static void print_row(const graph *g, int row)
{
    char cells[MOST_COLUMNS + 1] = "";
    size_t used = 0;
    for (size_t column = 0; column < g->columns; column++) {
        double chances = review_point_at(g->review, column_end(g, column)).chances;
        long height = lround((2 * chances - 1) * HALF_HEIGHT);
        cells[column] = (char)(!row ? '-' : (row > 0 ? height >= row : height <= row) ? '#' : ' ');
        used = cells[column] == ' ' ? used : column + 1;
    }
    const char *label = row == HALF_HEIGHT    ? sides[DAMA_WHITE]
                        : row == -HALF_HEIGHT ? sides[DAMA_BLACK]
                        : row                 ? ""
                                              : "even";
    printf("%5s |%.*s\n", label, (int)used, cells);
}

static void print_faults(const graph *g)
{
    int used = 0;
    for (size_t column = 0; column < g->columns; column++) {
        review_verdict worst = REVIEW_GOOD;
        for (size_t ply = column * g->plies_each; ply < column_end(g, column); ply++)
            worst = g->review->moves[ply].verdict > worst ? g->review->moves[ply].verdict : worst;
        if (worst != REVIEW_GOOD)
            used += printf("%*c", (int)(strlen(MARGIN) + column + 1) - used, " imB"[worst]);
    }
    if (used)
        putchar('\n');
}

static void print_graph(const dama_game *game, const review *r)
{
    size_t first = dama_game_at(game, 0)->position.turn != dama_game_variant(game)->start.turn;
    graph g = { r, (r->plies + MOST_COLUMNS - 1) / MOST_COLUMNS };
    g.columns = (r->plies + g.plies_each - 1) / g.plies_each;
    for (int row = HALF_HEIGHT; row >= -HALF_HEIGHT; row--)
        print_row(&g, row);
    print_faults(&g);

    int used = 0;
    fputs(" move  ", stdout);
    for (size_t column = 0; column < g.columns; column += LABEL_SPACING)
        used += printf("%*s%zu", (int)column - used, "", (first + column * g.plies_each) / 2 + 1);
    putchar('\n');
}

/* The caller frees it. */
static char *line_text(const dama_game *game, size_t ply, const review_line *line)
{
    const dama_variant *variant = dama_game_variant(game);
    size_t half = ply + (dama_game_at(game, 0)->position.turn != variant->start.turn);
    return movetext_write(variant, &dama_game_at(game, ply)->position, half, line->moves,
                          (size_t)line->length);
}

static void print_line(const char *label, const dama_game *game, size_t ply,
                       const review_line *line)
{
    autofree char *text = line_text(game, ply, line);
    if (line->length)
        printf("    %-8s%s\n", label, text);
}

static void print_move(const dama_game *game, const review *r, size_t ply)
{
    const review_move *move = &r->moves[ply];
    review_line played = { 1, { dama_game_at(game, ply + 1)->move } };
    autofree char *text = line_text(game, ply, &played);
    autofree char *before = review_score_text(review_point_at(r, ply).score);
    autofree char *after = review_score_text(move->after.score);
    autofree char *words = review_describe(move, false);
    printf("%s%s (%s, %s to %s) %s\n", text, review_mark(move->verdict), sides[move->side], before,
           after, words);
    if (!review_better_is_shot(move))
        print_line("Better:", game, ply, &move->better);
    print_line("Missed:", game, ply, &move->missed.line);
    print_line("Allows:", game, ply + 1, &move->allowed.line);
}

static void print_count(size_t count, const char *one, const char *many, const char *after)
{
    printf(" %zu %s%s", count, count == 1 ? one : many, after);
}

static void print_totals(const review *r, dama_side side)
{
    size_t missed = 0, allowed = 0;
    for (const review_move *move = r->moves; move < r->moves + r->plies; move++) {
        missed += move->side == side && move->missed.line.length;
        allowed += move->side == side && move->allowed.line.length;
    }
    printf("%s:", sides[side]);
    print_count(r->counts[side][REVIEW_INACCURACY], "inaccuracy", "inaccuracies", ",");
    print_count(r->counts[side][REVIEW_MISTAKE], "mistake", "mistakes", ",");
    print_count(r->counts[side][REVIEW_BLUNDER], "blunder", "blunders", ";");
    print_count(missed, "shot", "shots", " missed,");
    printf(" %zu allowed\n", allowed);
}

/* The caller frees it. */
static char *player(const game_tree *tree, dama_side side)
{
    const char *name = tree_player(tree, side);
    return printable(name && *name ? name : sides[side], ' ');
}

void report_as_text(const pdn_entry *entry, const dama_game *game, const review *r)
{
    const game_tree *tree = entry->tree;
    autofree char *first = player(tree, tree->variant->start.turn);
    autofree char *second = player(tree, dama_opponent(tree->variant->start.turn));
    printf("Game %zu: %s - %s, %s, %s\n\n", entry->number, first, second,
           pdn_result(tree->variant, tree->outcome.result), tree->variant->name);
    if (!r->plies) {
        autofree char *score = review_score_text(r->start.score);
        printf("It has no moves, and stands at %s.\n", score);
        return;
    }

    print_graph(game, r);
    bool any = false;
    for (size_t ply = 0; ply < r->plies; ply++) {
        if (!review_is_notable(&r->moves[ply]))
            continue;
        fputs(any ? "" : "\n", stdout);
        print_move(game, r, ply);
        any = true;
    }
    putchar('\n');
    print_totals(r, DAMA_WHITE);
    print_totals(r, DAMA_BLACK);
}
