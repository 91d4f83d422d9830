#include "cards.h"

#include "controller/filing.h"
#include "controller/study.h"
#include "gui/ui.h"

#include <stdlib.h>

static gboolean follow_link(void *label)
{
    const char *index = g_object_get_data(label, "link");
    gtk_widget_activate_action(label, "win.follow-line", "t", g_ascii_strtoull(index, NULL, 10));
    return G_SOURCE_REMOVE;
}

/* Following it changes the label's links, which must wait until GTK has done with the click. */
static gboolean on_link(GObject *label, const char *index, G_GNUC_UNUSED void *context)
{
    g_object_set_data_full(label, "link", g_strdup(index), g_free);
    g_idle_add_full(G_PRIORITY_DEFAULT, follow_link, g_object_ref(label), g_object_unref);
    return true;
}

void cards_init(cards *all, GtkBuilder *builder, const controller *c, const palette *colours)
{
    *all = (cards){
        .analysis = analysis_card_new(ui_get(builder, "analysis"), colours),
        .review = review_card_new(ui_get(builder, "review"), c, colours),
        .players = ui_get(builder, "players"),
        .comment_card = ui_get(builder, "comment_card"),
        .comment = ui_get(builder, "comment"),
    };
    g_signal_connect(all->comment, "activate-link", G_CALLBACK(on_link), NULL);
}

/* The comment, and under it each variation as a link. */
static char *notes_as_markup(const controller *c)
{
    char *comment = controller_comment(c);
    g_autofree char *words = g_markup_escape_text(comment ? comment : "", -1);
    GString *markup = g_string_new(words);
    dama_text line;
    for (size_t i = 0; (line = controller_alternative(c, i)).text[0]; i++)
        g_string_append_printf(markup, "%s<a href=\"%zu\">%s</a>", markup->len ? "\n" : "", i,
                               line.text);
    free(comment);
    return g_string_free(markup, false);
}

void cards_show(const cards *all, const controller *c)
{
    bool reviewing = review_card_show(all->review, c);
    g_autofree char *notes = notes_as_markup(c);

    analysis_card_show(all->analysis, c);
    gtk_widget_set_visible(all->players, !reviewing && !controller_analysis(c));
    gtk_widget_set_visible(all->comment_card, !reviewing && controller_has_comments(c));
    gtk_label_set_markup(all->comment, notes);
}
