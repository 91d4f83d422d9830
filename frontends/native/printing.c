#include "printing.h"

#include "shared/text/i18n.h"

#include "support/memory.h"
#include "support/strbuf.h"

#include <dama/private/tablebase.h>

#include <glib.h>
#include <math.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum {
    WIDEST_TEXT = 78,
    GRAPH_ROWS = 7,
    GRAPH_MARGIN = 10, /* columns, for the names of the sides and the end of the last number */
    NUMBER_SPACING = 6,
    LINE_MARGIN = 18,
    WIDEST_RESULT = 3 /* columns */
};

DAMA_PRINTF(1, 0) static char *formatted(const char *format, va_list arguments)
{
    strbuf text = { 0 };
    strbuf_vaddf(&text, format, arguments);
    return strbuf_take(&text);
}

void complain(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    autofree char *message = formatted(format, arguments), *safe = printable(message, '\n');
    va_end(arguments);
    fflush(stdout);
    fprintf(stderr, "dama: %s\n", safe);
}

void print_table_notes(dama_tablebase *tablebase)
{
    for (const char *note; (note = dama_tablebase_take_note(tablebase));)
        complain("%s", note);
}

static size_t text_width(void)
{
    struct winsize window = { 0 };
    bool narrow = ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 20 &&
                  window.ws_col <= WIDEST_TEXT;
    return narrow ? window.ws_col - 1U : WIDEST_TEXT;
}

void print_wrapped(const char *indent, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    autofree char *text = formatted(format, arguments);
    va_end(arguments);

    size_t width = text_width() - strlen(indent), column = 0;
    for (const char *word = text; *(word += strspn(word, " \n"));) {
        size_t bytes = strcspn(word, " \n"), columns = (size_t)g_utf8_strlen(word, (gssize)bytes);
        if (column && column + 1 + columns > width) {
            putchar('\n');
            column = 0;
        }
        printf("%s%.*s", column ? " " : indent, (int)bytes, word);
        column += (column > 0) + columns;
        word += bytes;
    }
    putchar('\n');
}

void print_moves(const char *moves, size_t margin)
{
    size_t room = text_width() - margin, end = room > 4 ? room - 4 : 0;
    if (strlen(moves) <= room) {
        puts(moves);
        return;
    }
    /* After a move, and not after its number. */
    while (end > 0 && (moves[end] != ' ' || moves[end - 1] == '.'))
        end--;
    printf("%.*s ...\n", (int)end, moves);
}

/* A column stands for `step` points: it has the height of the last, and shows any mistake. */
static char graph_cell(const json_t *points, size_t first, size_t step, int row)
{
    double chances = 0;
    bool mistaken = false;
    for (size_t i = first; i < first + step && i < json_array_size(points); i++) {
        const json_t *point = json_array_get(points, i);
        chances = field_real(point, "chances");
        mistaken |= field_is(point, "verdict", "mistake") || field_is(point, "verdict", "blunder");
    }

    int middle = GRAPH_ROWS / 2, reach = (int)lround((1 - chances) * (GRAPH_ROWS - 1));
    if (row == reach)
        return mistaken ? '?' : '*';
    if (row == middle)
        return '-';
    return (row < middle) == (row > reach) ? ':' : ' ';
}

static void print_graph(const json_t *points)
{
    size_t count = json_array_size(points), columns = text_width() - GRAPH_MARGIN;
    size_t step = (count + columns - 1) / columns;
    for (int row = 0; row < GRAPH_ROWS; row++) {
        printf("%6s |", row == 0 ? _("White") : row == GRAPH_ROWS - 1 ? _("Black") : "");
        for (size_t first = 0; first < count; first += step)
            putchar(graph_cell(points, first, step, row));
        putchar('\n');
    }
    printf("%6s  ", _("move"));
    for (size_t first = 0; first < count; first += NUMBER_SPACING * step) {
        bool is_last = first + NUMBER_SPACING * step >= count;
        printf("%-*d", is_last ? 0 : NUMBER_SPACING,
               field_int(json_array_get(points, first), "number"));
    }
    putchar('\n');
}

void print_reviewed_move(const json_t *move, size_t number)
{
    if (number)
        printf("%3zu)", number);
    printf("%s%s (%s)  %s\n", number ? " " : "     ", field_text(move, "heading"),
           field_text(move, "scores"), field_text(move, "text"));
    FOR_EACH(line, i, move, "lines") {
        printf("       %s ", field_text(line, "label"));
        print_moves(field_text(line, "moves"), LINE_MARGIN);
    }
}

void print_review(const json_t *review)
{
    print_graph(json_object_get(review, "points"));
    FOR_EACH(item, i, review, "totals")
        puts(json_string_value(item));
    FOR_EACH(item, i, review, "moves")
        print_reviewed_move(item, i + 1);
}

static char result_mark(const json_t *result)
{
    return "-=+."[field_is(result, "kind", "puzzle") ? 3 : lround(2 * field_real(result, "score"))];
}

/* A row for each level that was reached. If the results do not fit, a column shows the last of its
 * share. */
static void print_ratings(const json_t *results, int top)
{
    size_t count = json_array_size(results), room = text_width() - GRAPH_MARGIN;
    size_t columns = MIN(count, room);
    long lowest = top, highest = 1;
    for (size_t i = 0; i < count; i++) {
        long level = lround(field_real(json_array_get(results, i), "rating"));
        lowest = MIN(lowest, level);
        highest = MAX(highest, level);
    }
    for (long level = MIN(highest + 1, top); level >= MAX(lowest - 1, 1); level--) {
        int gap = 0;
        printf("%4ld |", level);
        for (size_t column = 1; column <= columns; column++) {
            const json_t *result = json_array_get(results, column * count / columns - 1);
            gap += (int)MIN(room / columns, WIDEST_RESULT);
            if (lround(field_real(result, "rating")) == level)
                gap -= printf("%*c", gap, result_mark(result));
        }
        putchar('\n');
    }
    printf("      %s\n", _("(+ won, = drawn, - lost, . a puzzle)"));
}

void print_progress(const json_t *progress)
{
    print_wrapped("", "%s, %s: %s.", field_text(progress, "player"), field_text(progress, "title"),
                  field_text(progress, "summary"));
    if (field_size(progress, "results"))
        print_ratings(json_object_get(progress, "results"), field_int(progress, "top"));
    FOR_EACH(sentence, i, progress, "totals")
        print_wrapped("", "%s", json_string_value(sentence));
}
