#include "write.h"

#include "escape.h"

#include "support/ascii.h"
#include "support/memory.h"
#include "support/names.h"
#include "support/nearest.h"

#include <dama/fen.h>
#include <dama/private/turn.h>

#define DIGITS "0123456789"

enum {
    LINE_WIDTH = 79
};

typedef struct writer {
    strbuf *out;
    const game_tree *tree;
    dama_turn turn;
    size_t line_start; /* in `out` */
    bool joined;       /* the next word follows without a space */
    bool after_move;   /* so that a reply needs no number */
} writer;

static void add(strbuf *out, const char *text)
{
    strbuf_add(out, text, strlen(text));
}

/* Periods such as 40/7200, 300+5 and *60 in whole seconds, with colons between them. */
static bool is_time_control(const char *value)
{
    if (strcmp(value, "?") == 0 || strcmp(value, "-") == 0)
        return true;
    do {
        value += *value == '*';
        size_t digits = strspn(value, DIGITS);
        if (!digits)
            return false;
        value += digits;
        if ((*value == '/' || *value == '+') && ascii_is_digit(value[1]))
            value += 1 + strspn(value + 1, DIGITS);
    } while (*value++ == ':');
    return !value[-1];
}

/* Whether PDN allows the tag, and it would not be taken for one that the writer makes. */
static bool may_stand(const tag *t)
{
    static const char *const derived[] = { "GameType", "Variant",  "RuleSet",           "SetUp",
                                           "FEN",      "PlyCount", "TerminationReason", NULL };
    const char *end = t->name;
    while (ascii_is_letter(*end) || ascii_is_digit(*end) || *end == '_')
        end++;
    return ascii_is_letter(*t->name) && !*end && index_of(t->name, derived) < 0 &&
           !ascii_starts_with(t->name, PDN_SOURCE_TAG) &&
           (!ascii_equal(t->name, "TimeControl") || is_time_control(t->value));
}

static void end_tag(strbuf *out, const char *value)
{
    pdn_escape(out, value, strlen(value), PDN_IN_TAG);
    add(out, "\"]\n");
}

static void write_tag(strbuf *out, const char *name, const char *value)
{
    strbuf_addf(out, "[%c%s \"", ascii_lower(*name) - 'a' + 'A', name + 1);
    end_tag(out, value);
}

static void write_own_tags(strbuf *out, const tags *own)
{
    size_t wrapped = 0;
    for (size_t i = 0; i < own->count; i++) {
        const tag *t = &own->items[i];
        if (!may_stand(t)) {
            strbuf_addf(out, "[" PDN_SOURCE_TAG "%zu \"", ++wrapped);
            pdn_escape(out, t->name, strlen(t->name), PDN_NAME_IN_TAG);
            add(out, ": ");
            end_tag(out, t->value);
        } else if (!ascii_equal(t->name, "Result") && !ascii_equal(t->name, "Termination")) {
            write_tag(out, t->name, t->value);
        }
    }
}

static void write_tags(strbuf *out, const game_tree *tree)
{
    const dama_variant *variant = tree->variant;
    const node *root = tree->root;
    tags derived = { 0 };
    pdn_result_write(tree, &derived);
    tags_set(&derived, "GameType", variant->game_type);
    /* Not every variant has a GameType, and several can share one. */
    tags_add(&derived, "Variant", variant->name);
    if (tree->rule_set != DAMA_STANDARD)
        tags_add(&derived, "RuleSet", rule_set_names[tree->rule_set]);
    /* With no FEN, a set-up before the first move would be taken for the start. */
    if (!dama_position_equal(&root->position, &variant->start) ||
        (root->child && root->child->is_setup))
        tags_add(&derived, "FEN", dama_fen_write(variant, &root->position).text);

    write_own_tags(out, &tree->tags);
    for (size_t i = 0; i < derived.count; i++)
        write_tag(out, derived.items[i].name, derived.items[i].value);
    strbuf_addf(out, "[PlyCount \"%zu\"]\n\n", node_ply(tree->end));
    tags_free(&derived);
}

/* Starts a word of `length`, on a new line if it would not fit. */
static void make_room(writer *w, size_t length)
{
    bool wraps = w->out->length - w->line_start + 1 + length > LINE_WIDTH;
    if (!w->joined)
        strbuf_add(w->out, wraps ? "\n" : " ", 1);
    if (!w->joined && wraps)
        w->line_start = w->out->length;
    w->joined = w->after_move = false;
}

static void write_word(writer *w, const char *word)
{
    make_room(w, strlen(word));
    add(w->out, word);
}

/* It is never wrapped, since it must come back unchanged. */
static void write_comment(writer *w, const char *command, const char *text)
{
    make_room(w, strlen(command) + strcspn(text, "\n") + strlen("{}"));
    strbuf_addf(w->out, "{%s", command);
    pdn_escape(w->out, text, strlen(text), PDN_IN_COMMENT);
    add(w->out, "}");
    if (strchr(text, '\n'))
        w->line_start = (size_t)(strrchr(w->out->text, '\n') + 1 - w->out->text);
}

static bool is_all(const char *end)
{
    return end && !*end;
}

static void write_notes(writer *w, const notes *list)
{
    for (size_t i = 0; i < list->count; i++) {
        const note *n = &list->items[i];
        if (n->kind == NOTE_GLYPH && is_all(lex_glyph(n->text)))
            write_word(w, n->text);
        else
            write_comment(w, n->kind == NOTE_UNREAD ? PDN_UNREAD : "", n->text);
    }
}

/* Returns the new end. It runs for every move of a large file, and so does without printf(). */
static char *spell_number(char *end, size_t number)
{
    if (number >= 10)
        end = spell_number(end, number / 10);
    *end = (char)('0' + number % 10);
    return end + 1;
}

static void write_move(writer *w, const node *n, size_t mark_length)
{
    const dama_variant *variant = w->tree->variant;
    if (!dama_turn_set(&w->turn, variant, &n->parent->position))
        allocated(NULL);
    dama_text move = dama_move_write(&w->turn, &n->move);
    /* Where captures take a dash, the ends of a round trip could pass for a result: 1-1. */
    if (n->move.from == n->move.to && variant->capture_mark == '-') {
        dama_route route = { 0 };
        if (dama_route_complete(&w->turn, &n->move, &route))
            move = dama_route_write(variant, &route);
    }

    char word[sizeof "18446744073709551615... " + sizeof move.text], *end = word;
    size_t half = n->parent->half;
    if (half % 2 == 0 || !w->after_move)
        end = stpcpy(spell_number(end, half / 2 + 1), half % 2 ? "... " : ". ");
    size_t length = (size_t)(stpcpy(end, move.text) - word);
    make_room(w, length + mark_length);
    strbuf_add(w->out, word, length);
    w->after_move = true;
}

/* The move or set-up that leads to `n`. */
static void write_step(writer *w, const node *n, const char *mark)
{
    if (n->is_setup) {
        autofree char *setup =
            strf("/FEN \"%s\"/", dama_fen_write(w->tree->variant, &n->position).text);
        write_word(w, setup);
    } else {
        write_move(w, n, strlen(mark));
    }
    if (*mark && !n->is_setup && is_all(lex_mark(mark)))
        add(w->out, mark);
    else if (*mark)
        write_comment(w, "", mark);
}

/* A variation that merely starts as the game ends needs a comment first, to be told from one that
 * goes on from the end. */
static bool seems_to_continue(const node *first, const node *end)
{
    return first->parent == end->parent && first->child && !first->before.count && !*first->mark &&
           dama_position_equal(&first->position, &end->position);
}

static void write_line(writer *w, const node *first, bool with_siblings);

/* `repeated` is the move before, if the variation is to start with that. */
static void write_variation(writer *w, const node *repeated, const node *first)
{
    make_room(w, strlen("(10... 10-10"));
    add(w->out, "(");
    w->joined = true;
    if (repeated)
        write_step(w, repeated, "");
    else if (seems_to_continue(first, w->tree->end))
        write_comment(w, "", "");
    write_notes(w, &first->before);
    write_line(w, first, false);
    add(w->out, ")");
    w->after_move = false;
}

/* NULL at the end of its line. */
static const node *next_in_line(const writer *w, const node *n)
{
    return n == w->tree->end ? NULL : n->child;
}

/* Within a line, PDN has one place for the notes after a move and those before the next. */
static void write_notes_between(writer *w, const node *n)
{
    write_notes(w, &n->after);
    if (next_in_line(w, n))
        write_notes(w, &n->child->before);
}

static void write_line(writer *w, const node *first, bool with_siblings)
{
    for (const node *n = first; n; n = next_in_line(w, n), with_siblings = true) {
        write_step(w, n, n->mark);
        write_notes_between(w, n);
        for (const node *other = n->sibling; with_siblings && other; other = other->sibling)
            write_variation(w, NULL, other);
    }
}

void pdn_write(strbuf *out, const game_tree *tree)
{
    write_tags(out, tree);
    writer w = { out, tree, .line_start = out->length, .joined = true };
    write_notes(&w, &tree->root->before);
    write_notes_between(&w, tree->root);
    write_line(&w, next_in_line(&w, tree->root), true);
    for (const node *n = tree->end->child; n; n = n->sibling)
        write_variation(&w, tree->end == tree->root ? NULL : tree->end, n);
    /* In PDN 3.0 every game ends so, and only the tag has its result. */
    write_word(&w, "*");
    add(out, "\n\n");
    dama_turn_free(&w.turn);
}

char *pdn_write_text(const game_tree *tree)
{
    strbuf out = { 0 };
    pdn_write(&out, tree);
    return strbuf_take(&out);
}

void pdn_write_preface(strbuf *out, pdn_span preface)
{
    const char *text = preface.text;
    for (size_t start = 0, end; start < preface.length; start = end + 1) {
        const char *line_end = memchr(text + start, '\n', preface.length - start);
        end = line_end ? (size_t)(line_end - text) : preface.length;
        if (end > start && text[start] != '%')
            add(out, "% ");
        pdn_escape(out, text + start, end - start, PDN_AS_READ);
        add(out, end == preface.length ? "\n\n" : "\n");
    }
}

bool pdn_write_entry(strbuf *out, const pdn_entry *entry)
{
    if (entry->legal) {
        pdn_write(out, entry->tree);
    } else if (!entry->cut) {
        pdn_escape(out, entry->source.text, entry->source.length, PDN_AS_READ);
        add(out, entry->lacks_ending ? "\n*\n\n" : "\n\n");
    }
    return entry->legal || !entry->cut;
}
