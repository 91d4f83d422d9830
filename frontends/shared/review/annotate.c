/* A review as notes in a tree. Its comments and lines carry the command [%review], with any mark
 * that it gave the move and a checksum, by which a later review knows that nobody changed them.
 * [%eval] and the first move of each line are what restore.c needs. */
#include "review.h"

#include "support/memory.h"
#include "support/strbuf.h"

#include <dama/fen.h>
#include <dama/private/turn.h>

#include <string.h>

#define COMMAND "[%review"

/* FNV-1a, from a sum of 0. */
static unsigned checksum(unsigned sum, const char *text)
{
    for (; *text; text++)
        sum = (sum ^ (uint8_t)*text) * 16777619U;
    return sum;
}

static char *line_command(const game_tree *tree, const node *first)
{
    unsigned sum = 0;
    for (const node *n = first; n; n = n->child)
        sum = checksum(sum, dama_fen_write(tree->variant, &n->position).text);
    return strf("%s %08x]", COMMAND, sum);
}

static bool is_untouched_line(const game_tree *tree, const node *first)
{
    if (first->before.count != 1 || node_leads_to(first, tree->end))
        return false;
    for (const node *n = first; n; n = n->child)
        if (*n->mark || n->after.count || (n != first && (n->before.count || n->sibling)))
            return false;
    autofree char *command = line_command(tree, first);
    return strcmp(first->before.items->text, command) == 0;
}

static void remove_lines(game_tree *tree, node *from, const node *shown)
{
    for (node *n = from->child, *next; n; n = next) {
        next = n->sibling;
        if (is_untouched_line(tree, n) && !node_leads_to(n, shown))
            tree_cut(tree, n);
    }
}

/* From the command on. */
static char *comment_text(const char *mark, const char *words)
{
    const char *space = *mark ? " " : "";
    return *words ? strf("%s%s%s %08x] %s", COMMAND, space, mark, checksum(0, words), words)
                  : strf("%s%s%s]", COMMAND, space, mark);
}

/* Words that a person may have changed stay as that person's, unless they are `coming` again. */
static void remove_comments(node *move, const char *coming)
{
    for (size_t i = move->after.count; i--;) {
        note *n = &move->after.items[i];
        const char *command = strstr(n->text, COMMAND), *words = note_words(n);
        if (n->kind != NOTE_COMMENT || !command || command >= words)
            continue;
        const char *given = command + strlen(COMMAND) + (command[strlen(COMMAND)] == ' ');
        autofree char *mark = strf("%.*s", (int)strspn(given, "?!"), given);
        autofree char *untouched = comment_text(mark, words);
        if (strcmp(mark, move->mark) == 0)
            move->mark[0] = '\0';
        if (!*words || strcmp(command, untouched) == 0 || strcmp(words, coming) == 0)
            notes_remove(&move->after, i);
        else
            memmove(n->text, words, strlen(words) + 1);
    }
}

static void name_line(strbuf *text, const char *command, const dama_variant *variant,
                      const node *from, const review_line *line)
{
    if (line->length)
        strbuf_addf(text, "[%%%s %s]", command,
                    dama_move_write_at(variant, &from->position, line->moves).text);
}

static void add_opening_comment(node *start, int score)
{
    autofree char *figure = review_score_text(score);
    autofree char *comment =
        strf("[%%eval %s][%%%s %d]%s]", figure, REVIEW_FORMAT_COMMAND, REVIEW_FORMAT, COMMAND);
    remove_comments(start, "");
    notes_add(&start->after, NOTE_COMMENT, comment);
}

static void add_comment(const dama_variant *variant, node *move, const review_move *judged,
                        bool translated)
{
    autofree char *words = review_describe(judged, translated);
    remove_comments(move, words);
    const char *mark = move->mark[0] ? "" : review_mark(judged->verdict);
    if (*mark)
        memcpy(move->mark, mark, strlen(mark) + 1);

    autofree char *rest = comment_text(mark, words);
    autofree char *figure = review_score_text(judged->after.score);
    strbuf text = { 0 };
    strbuf_addf(&text, "[%%eval %s]", figure);
    name_line(&text, "better", variant, move->parent, &judged->better);
    name_line(&text, "missed", variant, move->parent, &judged->missed.line);
    name_line(&text, "allows", variant, move, &judged->allowed.line);
    strbuf_addf(&text, "%s", rest);
    autofree char *comment = strbuf_take(&text);
    notes_add(&move->after, NOTE_COMMENT, comment);
}

static bool has_line(const node *from, const dama_move *moves, int length)
{
    for (const node *n = from->child; length && n; n = n->sibling)
        if (!n->is_setup && dama_move_equal(&n->move, moves) && has_line(n, moves + 1, length - 1))
            return true;
    return !length;
}

static void add_line(game_tree *tree, node *from, const review_line *line)
{
    /* The line may also stand in a variation that repeats the move before it. */
    for (const node *n = from->is_setup ? NULL : from->sibling; n; n = n->sibling)
        if (dama_position_equal(&n->position, &from->position) &&
            has_line(n, line->moves, line->length))
            return;
    if (has_line(from, line->moves, line->length))
        return;

    node *first = tree_add(tree, from, line->moves), *last = first;
    for (int i = 1; i < line->length; i++)
        last = tree_add(tree, last, &line->moves[i]);
    autofree char *command = line_command(tree, first);
    notes_add(&first->before, NOTE_COMMENT, command);
}

bool review_better_is_shot(const review_move *move)
{
    return move->better.length && move->missed.line.length &&
           dama_move_equal(move->better.moves, move->missed.line.moves);
}

void review_annotate(const review *r, game_tree *tree, const node *shown, bool translated)
{
    node *from = tree->end;
    shown = shown ? shown : tree->end;
    for (remove_lines(tree, from, shown); !from->is_setup; remove_lines(tree, from, shown))
        from = from->parent;
    add_opening_comment(from, r->start.score);

    for (size_t ply = 0; ply < r->plies && from != tree->end; ply++, from = from->child) {
        const review_move *judged = &r->moves[ply];
        add_comment(tree->variant, from->child, judged, translated);
        if (!review_better_is_shot(judged))
            add_line(tree, from, &judged->better);
        add_line(tree, from, &judged->missed.line);
        add_line(tree, from->child, &judged->allowed.line);
    }
}
