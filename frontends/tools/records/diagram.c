/* dama diagram: a position as SVG, or A4 pages of exercises with their answers on the last. */
#include "input.h"

#include "native/files/locked_file.h"
#include "shared/session/board.h"
#include "shared/text/i18n.h"
#include "shared/text/json.h"
#include "shared/text/movetext.h"
#include "shared/text/svg.h"
#include "shared/text/words.h"
#include "tools/lines.h"

#include "support/memory.h"

#include <dama/private/notation.h>

/* Lengths are in tenths of a millimetre. */
enum {
    PAGE_WIDTH = 2100,
    PAGE_HEIGHT = 2970,
    BORDER = 150,
    COLUMNS = 3,
    ROWS = 4,
    LETTERS = 32,
    LINE_HEIGHT = 50,
    PAGE_LINES = (PAGE_HEIGHT - 2 * BORDER) / LINE_HEIGHT,
    LINE_LENGTH = 84,
    FOUND_PLIES = 9, /* of an answer that the engine has to find */
    MOST_EXERCISES = 1200
};

typedef struct sheet {
    const task *task;
    GPtrArray *exercises; /* trees, whose main lines are the answers */
} sheet;

static char *draw(const task *t, const game_tree *tree, const char *caption, const char *place)
{
    board b = { tree->variant, tree->root->position, tree->variant->facts->bottom };
    b.bottom = option_given(t->options, "flip") ? dama_opponent(b.bottom) : b.bottom;
    autojson *view = board_view(&b);
    return svg_diagram(view, caption, place);
}

/* Takes over `tree`. */
static bool add_exercise(const sheet *s, game_tree *tree)
{
    g_ptr_array_add(s->exercises, tree);
    return s->exercises->len <= MOST_EXERCISES ||
           dama_fail(s->task->err, "a sheet has at most %d exercises", MOST_EXERCISES);
}

static bool add_position(const sheet *s, const char *fen, const char *answer)
{
    const task *t = s->task;
    const dama_variant *variant =
        t->variant ? t->variant : dama_setup_variant(t->setup, NULL, t->err);
    if (!variant)
        return false;
    dama_position start = variant->start;
    if (fen && !dama_fen_read_typed(variant, fen, &start, t->err))
        return false;
    game_tree *tree = tree_new(variant, task_rule_set(t), &start);
    dama_game *game = tree_game(tree, tree->root);
    dama_move_list moves = { 0 };
    bool read = movetext_read_line(dama_game_turn(game), answer, &moves, t->err);
    for (size_t i = 0; i < moves.count; i++)
        tree_set_end(tree, tree_add(tree, tree->end, &moves.moves[i]));
    free(moves.moves);
    dama_game_free(game);
    return add_exercise(s, tree) && read;
}

/* A FEN, or a line of `dama puzzles list --json`. */
static bool add_line(const sheet *s, const char *line)
{
    autojson *puzzle = json_loads(line, 0, NULL);
    g_autoptr(GString) answer = g_string_new("");
    FOR_EACH(move, i, puzzle, "solution")
        g_string_append_printf(answer, "%s ", json_is_string(move) ? json_string_value(move) : "?");
    return line[0] == '#' ||
           add_position(s, puzzle ? field_text(puzzle, "fen") : line, answer->str);
}

static bool add_games(const sheet *s, const char *path)
{
    pdn_file in;
    bool ok = input_open(&in, s->task, path, (pdn_options){ 0 });
    for (const pdn_entry *game = NULL; ok && (game = pdn_file_next(&in));)
        ok = game->legal ? add_exercise(s, pdn_take(in.reader))
                         : dama_fail(s->task->err, "%s", game->error.message);
    ok = ok && pdn_file_finish(&in, s->task->err);
    pdn_file_close(&in);
    return ok;
}

static bool add_list(const sheet *s, const char *path)
{
    dama_error *err = s->task->err;
    line_reader lines = lines_open(path);
    bool ok = true;
    while (ok && lines_next(&lines))
        ok = lines.flaw ? dama_fail(err, "%s", lines.flaw) : add_line(s, lines.text);
    dama_error cause = *err;
    return lines_close(&lines, err) &&
           (ok || dama_fail(err, "%s, line %zu: %s", lines.name, lines.number, cause.message));
}

/* Anything else is PDN. A pipe cannot be read twice, and so must be a list. */
static bool is_list(const char *path)
{
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return true;
    line_reader lines = lines_open(path);
    bool starts_so = lines_next(&lines) && g_regex_match_simple("^\\s*(\"?[WBwb]\\s*:|#|{\\s*\")",
                                                                lines.text, G_REGEX_RAW, 0);
    lines_close(&lines, NULL);
    return starts_so;
}

/* Gives an exercise that has no answer the engine's best line. */
static bool solve(const task *t, game_tree *tree)
{
    dama_level level;
    if (!task_analyst(t, tree->variant, &level))
        return false;
    dama_game *game = tree_game(tree, tree->root);
    dama_engine *engine = allocated(dama_engine_new(tree->variant, &level));
    dama_line best = { 0 };
    bool ok = dama_game_outcome(game).result != DAMA_ONGOING ||
              dama_engine_search(engine, game, &(dama_request){ .analyse = true }, &best, t->err);
    for (int i = 0; i < MIN(best.length, FOUND_PLIES); i++)
        tree_set_end(tree, tree_add(tree, tree->end, &best.moves[i]));
    dama_engine_free(engine);
    dama_game_free(game);
    return ok;
}

static void draw_exercise(const task *t, strbuf *out, const game_tree *tree, int index)
{
    const int width = (PAGE_WIDTH - 2 * BORDER) / COLUMNS,
              height = (PAGE_HEIGHT - 2 * BORDER) / ROWS;
    int row = index / COLUMNS;
    autofree char *place =
        strf("x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\"", BORDER + index % COLUMNS * width,
             row / ROWS * PAGE_HEIGHT + BORDER + row % ROWS * height, width, height);
    autofree char *caption = strf("%d. %s", index + 1, words_for_turn(tree->root->position.turn));
    autofree char *svg = draw(t, tree, caption, place);
    strbuf_addf(out, "%s", svg);
}

/* `line` counts from the top of the first page, and is left at the next that is free. */
static void write_wrapped(strbuf *out, int *line, const char *label, char *text)
{
    for (char *rest = NULL; text; text = rest, label = "", ++*line) {
        int y = *line / PAGE_LINES * PAGE_HEIGHT + BORDER + (*line % PAGE_LINES + 1) * LINE_HEIGHT;
        rest = strlen(text) > LINE_LENGTH ? strchr(text + LINE_LENGTH, ' ') : NULL;
        if (rest)
            *rest++ = '\0';
        svg_text(out, BORDER, y, LETTERS, "start", label);
        svg_text(out, BORDER + 4 * LETTERS, y, LETTERS, "start", text);
    }
}

static void write_answer(strbuf *out, int *line, const game_tree *tree, int index)
{
    const node *last = tree->root;
    while (last->child && !last->child->is_setup)
        last = last->child;
    autofree char *label = strf("[%d]", index + 1);
    autofree char *moves = movetext_of_nodes(tree->variant, tree->root, last);
    write_wrapped(out, line, label, moves);
}

static char *draw_sheet(const sheet *s)
{
    int count = (int)s->exercises->len, line = ((count - 1) / (COLUMNS * ROWS) + 1) * PAGE_LINES;
    strbuf body = { 0 }, out = { 0 };
    write_wrapped(&body, &line, _("Answers"), (char[]){ "" });
    for (int i = 0; i < count; i++) {
        draw_exercise(s->task, &body, s->exercises->pdata[i], i);
        write_answer(&body, &line, s->exercises->pdata[i], i);
    }
    int height = ((line - 1) / PAGE_LINES + 1) * PAGE_HEIGHT;
    autofree char *place = strf("width=\"%dmm\" height=\"%dmm\"", PAGE_WIDTH / 10, height / 10);
    svg_open(&out, place, PAGE_WIDTH, height);
    strbuf_addf(&out, "<style>@page { size: A4; margin: 0 }</style>\n%s</svg>\n", body.text);
    strbuf_free(&body);
    return strbuf_take(&out);
}

static char *make_sheet(const sheet *s)
{
    for (const char **path = s->task->options->words + 1; *path; path++)
        if (!(is_list(*path) ? add_list : add_games)(s, *path))
            return NULL;
    for (unsigned i = 0; i < s->exercises->len; i++) {
        game_tree *tree = s->exercises->pdata[i];
        if (!tree->root->child && !solve(s->task, tree))
            return NULL;
    }
    return s->exercises->len || dama_fail(s->task->err, "there are no positions") ? draw_sheet(s)
                                                                                  : NULL;
}

static char *make_diagram(const sheet *s)
{
    if (!add_position(s, option_text(s->task->options, "fen"), ""))
        return NULL;
    const game_tree *tree = s->exercises->pdata[0];
    const char *caption = option_text(s->task->options, "caption");
    return draw(s->task, tree, caption ? caption : words_for_turn(tree->root->position.turn), NULL);
}

static bool run(const task *t)
{
    g_autoptr(GPtrArray) exercises = g_ptr_array_new_with_free_func((GDestroyNotify)tree_free);
    const char *path = option_text(t->options, "output");
    autofree char *svg =
        (t->options->words[1] ? make_sheet : make_diagram)(&(sheet){ t, exercises });
    if (!svg || !path)
        return svg && fputs(svg, stdout) >= 0;
    g_autoptr(locked_file) file = locked_open(path, t->err);
    return file && locked_write(file, svg, strlen(svg), t->err);
}

static bool check_usage(const options *o, dama_error *err)
{
    const char *path = option_text(o, "output");
    if (o->words[1] && (option_given(o, "fen") || option_given(o, "caption")))
        return dama_fail(err, "--fen and --caption are for one position, and go with no FILE");
    /* A slip of the hand must not replace a file of games. */
    return !path || g_regex_match_simple("(?i)\\.svg$", path, G_REGEX_RAW, 0) ||
           dama_fail(err, "the name after --output must end in .svg");
}

static const flag flags[] = {
    { "output", "FILE", "the .svg file to write (standard output)" },
    { "fen", "FEN", "the position (the start)" },
    { "caption", "TEXT", "the words under it (whose move it is)" },
    { "flip", NULL, "turn the boards round" },
    INPUT_FLAGS,
    RULES_FLAG("standard"),
    { 0 },
};

const tool diagram_tool = {
    "diagram",
    "[FILE...]",
    "Draw a position, or a sheet of exercises from FENs or PDN",
    flags,
    run,
    .has_no_default_variant = true,
    .check_usage = check_usage,
};
