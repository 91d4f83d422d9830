/* Each paragraph of the notation is one line of a text buffer, of which GTK lays out only what is
 * seen. An edit replaces only the paragraphs that differ, and a step only moves a tag. */
#include "book.h"

#define LINE_SEPARATOR "\u2028"
#define PLACE_IN_VIEW 0.25 /* of the current move, from the top, so that its comment shows too */

struct book {
    GtkTextView *text;
    GtkTextBuffer *buffer;
    client *client;
    json_t *edition, *paragraphs;
    int node;
    unsigned refresh;
    bool clicked; /* so the move is in sight already */
};

/* What stands before a run's own text. The caller frees these two. */
static char *lead_of(const json_t *run)
{
    const char *number = field_text(run, "number");
    return g_strconcat(field_flag(run, "joined") ? "" : " ", number, *number ? "\u00a0" : "", NULL);
}

static char *text_of(const json_t *run)
{
    GString *text = g_string_new(field_text(run, "text"));
    g_string_replace(text, "\n", LINE_SEPARATOR, 0);
    g_string_replace(text, "\u2029", LINE_SEPARATOR, 0);
    return g_string_free(text, false);
}

/* Moves from the start of a run to its end, and gives the start of its own text. */
static GtkTextIter pass_run(GtkTextIter *at, const json_t *run)
{
    g_autofree char *lead = lead_of(run);
    gtk_text_iter_forward_chars(at, (int)g_utf8_strlen(lead, -1));
    GtkTextIter start = *at;
    gtk_text_iter_forward_chars(at, (int)g_utf8_strlen(field_text(run, "text"), -1));
    return start;
}

/* A style that the buffer has no tag for is plain. */
static void apply(const book *b, const char *style, const GtkTextIter *start,
                  const GtkTextIter *end)
{
    GtkTextTag *tag = gtk_text_tag_table_lookup(gtk_text_buffer_get_tag_table(b->buffer), style);
    if (tag)
        gtk_text_buffer_apply_tag(b->buffer, tag, start, end);
}

static void style_run(const book *b, GtkTextIter *at, const json_t *run)
{
    static const char *const flags[] = { "aside", "undone", "drawn" };
    GtkTextIter lead = *at, start = pass_run(at, run);
    apply(b, json_object_get(run, "number") ? "number" : "", &lead, &start);
    apply(b, field_text(run, "kind"), &start, at);
    apply(b, field_text(run, "verdict"), &start, at);
    for (size_t i = 0; i < G_N_ELEMENTS(flags); i++)
        if (field_flag(run, flags[i]))
            apply(b, flags[i], &start, at);
}

static void insert_paragraph(const book *b, int line, const json_t *paragraph)
{
    g_autoptr(GString) text = g_string_new("");
    g_autofree char *style =
        g_strdup_printf("%s-%d", field_text(paragraph, "kind"), field_int(paragraph, "depth"));
    FOR_EACH(run, i, paragraph, "runs") {
        g_autofree char *lead = lead_of(run), *own = text_of(run);
        g_string_append_printf(text, "%s%s", lead, own);
    }
    GtkTextIter start, end;
    gtk_text_buffer_get_iter_at_line(b->buffer, &end, line);
    gtk_text_buffer_insert(b->buffer, &end, g_string_append_c(text, '\n')->str, -1);
    gtk_text_buffer_get_iter_at_line(b->buffer, &start, line);
    gtk_text_buffer_remove_all_tags(b->buffer, &start, &end);
    apply(b, style, &start, &end);
    FOR_EACH(run, i, paragraph, "runs")
        style_run(b, &start, run);
}

static void set_paragraphs(book *b, json_t *paragraphs)
{
    size_t first = 0, old_end = json_array_size(b->paragraphs), end = json_array_size(paragraphs);
    while (json_equal(json_array_get(b->paragraphs, first), json_array_get(paragraphs, first)))
        first++;
    for (; old_end > first && end > first; old_end--, end--)
        if (!json_equal(json_array_get(b->paragraphs, old_end - 1),
                        json_array_get(paragraphs, end - 1)))
            break;

    GtkTextIter from, to;
    gtk_text_buffer_get_iter_at_line(b->buffer, &from, (int)first);
    gtk_text_buffer_get_iter_at_line(b->buffer, &to, (int)old_end);
    gtk_text_buffer_delete(b->buffer, &from, &to);
    for (size_t i = first; i < end; i++)
        insert_paragraph(b, (int)i, json_array_get(paragraphs, i));
    json_decref(b->paragraphs);
    b->paragraphs = json_incref(paragraphs);
}

/* Leaves the two as they are if the paragraph does not have the current move. */
static bool find_current(const book *b, size_t line, GtkTextIter *start, GtkTextIter *end)
{
    const json_t *paragraph = json_array_get(b->paragraphs, line);
    FOR_EACH(run, i, paragraph, "runs") {
        if (field_int(run, "node") != b->node || !field_is(run, "kind", "move"))
            continue;
        gtk_text_buffer_get_iter_at_line(b->buffer, end, (int)line);
        for (size_t j = 0; j <= i; j++)
            *start = pass_run(end, json_array_get(json_object_get(paragraph, "runs"), j));
        return true;
    }
    return false;
}

static void mark_current(const book *b, bool scroll)
{
    GtkTextIter start, end;
    gtk_text_buffer_get_bounds(b->buffer, &start, &end);
    gtk_text_buffer_remove_tag_by_name(b->buffer, "current", &start, &end);
    end = start;
    for (size_t line = 0; line < json_array_size(b->paragraphs); line++)
        if (find_current(b, line, &start, &end))
            break;
    apply(b, "current", &start, &end);
    gtk_text_buffer_place_cursor(b->buffer, &start);
    if (scroll)
        gtk_text_view_scroll_to_mark(b->text, gtk_text_buffer_get_insert(b->buffer), 0, true, 0,
                                     PLACE_IN_VIEW);
}

static gboolean refresh(void *data)
{
    book *b = data;
    b->refresh = 0;
    autojson *answer = b->edition ? client_ask(b->client, request_new("notation", NULL)) : NULL;
    set_paragraphs(b, json_object_get(answer, "paragraphs"));
    mark_current(b, true);
    return G_SOURCE_REMOVE;
}

void book_show(book *b)
{
    json_t *edition = json_object_get(b->client->view, "edition");
    bool is_new = (edition || b->edition) && !json_equal(edition, b->edition);
    bool moved = b->node != field_int(b->client->view, "node");
    json_decref(b->edition);
    b->edition = json_incref(edition);
    b->node = field_int(b->client->view, "node");
    /* Once the keys that are waiting have been heard, so that typing in a long game keeps up. */
    if (is_new && !b->refresh)
        b->refresh = g_idle_add(refresh, b);
    if (moved && !b->refresh)
        mark_current(b, !b->clicked);
}

static const json_t *run_at(const book *b, const GtkTextIter *place)
{
    GtkTextIter end = *place;
    gtk_text_iter_set_line_offset(&end, 0);
    FOR_EACH(run, i, json_array_get(b->paragraphs, (size_t)gtk_text_iter_get_line(place)), "runs") {
        pass_run(&end, run);
        if (gtk_text_iter_compare(place, &end) < 0)
            return run;
    }
    return NULL;
}

static void on_click(book *b, G_GNUC_UNUSED int presses, double x, double y)
{
    GtkTextIter place;
    int left = 0, top = 0;
    gtk_text_view_window_to_buffer_coords(b->text, GTK_TEXT_WINDOW_WIDGET, (int)x, (int)y, &left,
                                          &top);
    const json_t *run =
        gtk_text_view_get_iter_at_location(b->text, &place, left, top) ? run_at(b, &place) : NULL;
    g_autofree char *node = g_strdup_printf("%d", field_int(run, "node"));
    b->clicked = true;
    if (json_object_get(run, "node"))
        client_act(b->client, "goto", node);
    b->clicked = false;
}

book *book_new(GtkTextView *text, client *c)
{
    book *b = g_new(book, 1);
    *b = (book){ text, gtk_text_view_get_buffer(text), c };
    GtkGesture *click = gtk_gesture_click_new();
    gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(click), GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(click, "released", G_CALLBACK(on_click), b);
    gtk_widget_add_controller(GTK_WIDGET(text), GTK_EVENT_CONTROLLER(click));
    gtk_widget_set_cursor_from_name(GTK_WIDGET(text), "default");
    return b;
}

void book_free(book *b)
{
    g_clear_handle_id(&b->refresh, g_source_remove);
    json_decref(b->edition);
    json_decref(b->paragraphs);
    g_free(b);
}
