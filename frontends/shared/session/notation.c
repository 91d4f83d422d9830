#include "notation.h"

#include "line.h"

#include "shared/pdn/result.h"
#include "shared/text/i18n.h"
#include "shared/text/json.h"
#include "shared/tree/glyphs.h"
#include "shared/tree/shapes.h"

#include "support/memory.h"
#include "support/strbuf.h"

#include <inttypes.h>
#include <string.h>

enum {
    DEEPEST_PARAGRAPH = 3, /* a variation any deeper stands in brackets, */
    LONGEST_ASIDE = 10     /* as does a nested one of so many plies, with none of its own */
};

typedef struct typesetter {
    const cursor *c;
    const reviewing *r;
    json_t *paragraphs;
    json_t *paragraph; /* the one being set, or NULL */
    int depth;         /* of its variation */
    int brackets;      /* that are open */
    bool joined;       /* the next run follows without a space */
    bool after_move;   /* so that a reply needs no number */
} typesetter;

static bool has_notes(const node *n)
{
    for (const notes *list = &n->before; list; list = list == &n->after ? NULL : &n->after)
        for (size_t i = 0; i < list->count; i++)
            if (*note_words(&list->items[i]) || glyph_sign(n, &list->items[i]))
                return true;
    return false;
}

/* Whether the move and all after it were only taken back, and are out of view. */
static bool is_quiet(const cursor *c, const node *first)
{
    if (!node_is_undone(first))
        return false;
    const node *beyond = first;
    while (beyond && !beyond->sibling)
        beyond = beyond->parent;
    for (const node *n = first; n != (beyond ? beyond->sibling : NULL); n = node_next(n))
        if (!node_is_undone(n) || has_notes(n) || n == c->tip)
            return false;
    return true;
}

/* The first of `n` and its later siblings that is shown. */
static const node *shown(const cursor *c, const node *n)
{
    while (n && is_quiet(c, n))
        n = n->sibling;
    return n;
}

static void enter_paragraph(typesetter *t, const char *kind)
{
    kind = t->depth ? "variation" : kind;
    if (field_is(t->paragraph, "kind", kind))
        return;
    t->paragraph = json_pack("{ss si s[]}", "kind", kind, "depth", t->depth, "runs");
    json_array_append_new(t->paragraphs, t->paragraph);
    t->joined = true;
    t->after_move = false;
}

/* Takes over `text`. `n` is the node that a click goes to, or NULL. */
static json_t *add_run(typesetter *t, const char *kind, json_t *text, const node *n)
{
    json_t *run = json_pack("{ss so so* so* so*}", "kind", kind, "text", text, "node",
                            n ? json_integer((json_int_t)n->id) : NULL, "joined",
                            true_or_none(t->joined), "aside", true_or_none(t->brackets));
    json_array_append_new(json_object_get(t->paragraph, "runs"), run);
    t->joined = false;
    return run;
}

static void set_notes(typesetter *t, const node *n, const notes *list)
{
    for (size_t i = 0; i < list->count; i++) {
        const char *sign = glyph_sign(n, &list->items[i]);
        if (sign) {
            enter_paragraph(t, "moves");
            add_run(t, "sign", text_value(sign), n);
        }
    }
    json_t *words = lines_taken(line_comment(list, t->r));
    if (words) {
        enter_paragraph(t, "comment");
        t->joined |= strchr(",.;:", *json_string_value(words)) != NULL;
        add_run(t, "comment", words, n);
        t->after_move = false;
    }
}

static void set_move(typesetter *t, const node *n)
{
    autojson *move = line_move(t->c, n, t->r);
    bool opens = field_flag(move, "opens");
    enter_paragraph(t, "moves");
    json_t *run = add_run(
        t, "move", json_sprintf("%s%s", field_text(move, "move"), field_text(move, "mark")), n);
    if (!n->is_setup && (opens || !t->after_move))
        field_set(run, "number", json_sprintf(opens ? "%d." : "%d…", field_int(move, "number")));
    field_set(run, "verdict", json_incref(json_object_get(move, "verdict")));
    field_set(run, "undone", true_or_none(node_is_undone(n)));
    field_set(run, "drawn", true_or_none(shapes_exist(&n->after)));
    t->after_move = !n->is_setup;
}

static bool is_brief(const node *first)
{
    const node *n = first->child;
    for (int plies = 1; n && !n->sibling && plies < LONGEST_ASIDE; plies++)
        n = n->child;
    return !n;
}

static void set_line(typesetter *t, const node *first, bool with_siblings);

static void set_variation(typesetter *t, const node *first)
{
    t->after_move = false;
    if (t->brackets || t->depth == DEEPEST_PARAGRAPH || (t->depth && is_brief(first))) {
        enter_paragraph(t, "variation");
        t->brackets++;
        add_run(t, "sign", json_string("("), NULL);
        t->joined = true;
        set_line(t, first, false);
        t->joined = true;
        add_run(t, "sign", json_string(")"), NULL);
        t->brackets--;
    } else {
        t->depth++;
        t->paragraph = NULL;
        set_line(t, first, false);
        t->depth--;
        t->paragraph = NULL;
    }
    t->after_move = false;
}

static void set_variations(typesetter *t, const node *first)
{
    for (const node *n = shown(t->c, first); n; n = shown(t->c, n->sibling))
        set_variation(t, n);
}

static void set_result(typesetter *t)
{
    const game_tree *tree = t->c->tree;
    if (tree->outcome.result == DAMA_ONGOING)
        return;
    enter_paragraph(t, "moves");
    add_run(t, "sign", json_string(pdn_result(tree->variant, tree->outcome.result)), NULL);
}

static void set_line(typesetter *t, const node *first, bool with_siblings)
{
    const node *end = t->c->tree->end;
    for (const node *n = first; n; n = n == end ? NULL : shown(t->c, n->child)) {
        set_notes(t, n, &n->before);
        if (n->parent)
            set_move(t, n);
        set_notes(t, n, &n->after);
        if (n != first || with_siblings)
            set_variations(t, n->sibling);
    }
}

/* Those of the named details that the game has, between `separator`s. */
static void set_heading(typesetter *t, const char *kind, const char *const *names,
                        const char *separator)
{
    autojson *details = line_details(t->c->tree);
    strbuf text = { 0 };
    for (; *names; names++) {
        const char *value = field_text(details, *names);
        int length = (int)(strcmp(*names, "Date") == 0 && strstr(value, ".?")
                               ? (size_t)(strstr(value, ".?") - value)
                               : strlen(value));
        if (length)
            strbuf_addf(&text, "%s%.*s", text.length ? separator : "", length, value);
    }
    if (!text.length)
        return;
    enter_paragraph(t, kind);
    add_run(t, "comment", text_taken(strbuf_take(&text)), t->c->tree->root);
}

json_t *notation_view(const cursor *c, const reviewing *r)
{
    typesetter t = { c, r, json_array() };
    set_heading(&t, "players", (const char *const[]){ "White", "Black", NULL }, " – ");
    set_heading(&t, "event", (const char *const[]){ "Event", "Site", "Date", NULL }, ", ");
    set_line(&t, c->tree->root, true);
    set_result(&t);
    set_variations(&t, c->tree->end->child);
    return json_pack("{so}", "paragraphs", t.paragraphs);
}

/* FNV-1a, a word at a time. */
static uint64_t mix(uint64_t sum, uint64_t word)
{
    return (sum ^ word) * UINT64_C(0x100000001b3);
}

static uint64_t mix_text(uint64_t sum, const char *text)
{
    for (; *text; text++)
        sum = mix(sum, (uint8_t)*text);
    return mix(sum, 0);
}

static uint64_t mix_notes(uint64_t sum, const notes *list)
{
    for (size_t i = 0; i < list->count; i++)
        sum = mix_text(sum, list->items[i].text);
    return mix(sum, list->count);
}

static uint64_t mix_node(uint64_t sum, const node *n)
{
    sum = mix(mix(sum, n->id), n->parent ? n->parent->id : 0);
    sum = mix(mix(mix(sum, (uint64_t)n->move.from), (uint64_t)n->move.to), n->half);
    return mix_notes(mix_notes(mix_text(sum, n->mark), &n->before), &n->after);
}

void notation_describe(json_t *view, const cursor *c, const reviewing *r)
{
    const game_tree *tree = c->tree;
    uint64_t sum = mix(mix_text(tree->end->id, tree->variant->name), tree->outcome.result);
    bool annotated = false;
    for (const node *n = tree->root; n; n = node_next(n)) {
        const node *from = n->parent;
        bool branches = from && (from->child != n || from == tree->end || node_is_undone(from));
        annotated = annotated || has_notes(n) || (branches && !node_is_undone(n));
        sum = mix_node(sum, n);
    }
    /* During a second try, the notes could give the answer away. */
    if (!annotated || r->retried)
        return;
    autojson *details = line_details(tree);
    autofree char *heading = allocated(json_dumps(details, 0));
    sum =
        mix(mix(mix_text(sum, heading), r->made != NULL), node_is_undone(c->tip) ? c->tip->id : 0);
    field_set(view, "annotated", json_true());
    field_set(view, "edition", json_sprintf("%016" PRIx64, sum));
}
