/* Editing the players, the event and the date. Each row has the name of its tag for an id. */
#include "pages.h"

static const char *const tags[] = { "White", "Black", "Event", "Site", "Date", "Round" };

/* Only what has changed is sent, so that a file's own "?" stays. */
static void on_confirmed(page *p)
{
    json_t *changed = json_object();
    for (size_t i = 0; i < G_N_ELEMENTS(tags); i++) {
        const char *value = gtk_editable_get_text(ui_get(p->ui, tags[i]));
        if (!g_str_equal(value, field_text(p->state, tags[i])))
            field_set(changed, tags[i], json_string(value));
    }
    autojson *request = json_pack("{ss so}", "action", "tag", "tags", changed);
    if (!json_object_size(changed) || client_send(p->client, json_incref(request)))
        pages_close(p->all);
}

void page_open_details(const pages *all)
{
    page *p = page_open(all, "details", _("Game Details"));
    json_object_update(p->state, json_object_get(p->client->view, "details"));
    for (size_t i = 0; i < G_N_ELEMENTS(tags); i++) {
        gtk_editable_set_text(ui_get(p->ui, tags[i]), field_text(p->state, tags[i]));
        page_connect(p, tags[i], "entry-activated", G_CALLBACK(on_confirmed));
    }
    page_connect(p, "confirm", "clicked", G_CALLBACK(on_confirmed));
    gtk_widget_grab_focus(ui_get(p->ui, "White"));
}
