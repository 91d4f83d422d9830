/* Every choice that can be made before a game. */
#include "pages.h"

#include <math.h>

/* The rows that the interface file fills, with the protocol's names for their two items. */
static const struct {
    const char *field, *names[2];
} pairs[] = {
    { "rules", { "standard", "tournament" } },
    { "opponent", { "computer", "friend" } },
    { "side", { "white", "black" } },
};

static void on_player_changed(const page *p)
{
    bool computer = adw_combo_row_get_selected(ui_get(p->ui, "opponent")) == 0;
    ui_set_sentence(p->ui, "description",
                    computer ? field_text(page_choice(p, "level"), "description") : "");
    gtk_widget_set_sensitive(ui_get(p->ui, "level"), computer);
    gtk_widget_set_sensitive(ui_get(p->ui, "side"), computer);
}

static void on_variant_changed(const page *p)
{
    g_autofree char *level = g_strdup(field_text(page_choice(p, "level"), "name"));
    autojson *choices = client_ask(
        p->client, request_new("choices", field_text(page_choice(p, "variant"), "name")));
    page_offer(p, "level", json_object_get(choices, "levels"), level);
}

static json_t *clock_field(const page *p, const char *id, int unit)
{
    bool timed = adw_expander_row_get_enable_expansion(ui_get(p->ui, "clocks"));
    gtk_spin_button_update(ui_get(p->ui, id));
    return json_integer(timed ? unit * gtk_spin_button_get_value_as_int(ui_get(p->ui, id)) : 0);
}

static void on_start(const page *p)
{
    json_t *request = request_new("new", NULL);
    field_set(request, "variant", text_value(field_text(page_choice(p, "variant"), "name")));
    field_set(request, "level", text_value(field_text(page_choice(p, "level"), "name")));
    for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++) {
        unsigned selected = adw_combo_row_get_selected(ui_get(p->ui, pairs[i].field));
        field_set(request, pairs[i].field, text_value(pairs[i].names[selected]));
    }
    field_set(request, "seconds", clock_field(p, "minutes", 60));
    field_set(request, "increment", clock_field(p, "increment", 1));
    client_send(p->client, request);
}

static void fill_form(const page *p)
{
    autojson *choices = client_ask(p->client, request_new("choices", NULL));
    const json_t *next = json_object_get(choices, "next");
    double seconds = field_real(next, "seconds");

    page_offer(p, "variant", json_object_get(choices, "variants"), field_text(next, "variant"));
    page_offer(p, "level", json_object_get(choices, "levels"), field_text(next, "level"));
    for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++)
        adw_combo_row_set_selected(ui_get(p->ui, pairs[i].field),
                                   field_is(next, pairs[i].field, pairs[i].names[1]));
    adw_expander_row_set_enable_expansion(ui_get(p->ui, "clocks"), seconds > 0);
    if (seconds > 0) {
        gtk_spin_button_set_value(ui_get(p->ui, "minutes"), ceil(seconds / 60));
        gtk_spin_button_set_value(ui_get(p->ui, "increment"), field_real(next, "increment"));
    }
}

void page_open_new_game(const pages *all)
{
    page *p = page_open(all, "new-game", _("New Game"));
    fill_form(p);
    on_player_changed(p);
    page_connect(p, "variant", "notify::selected", G_CALLBACK(on_variant_changed));
    page_connect(p, "opponent", "notify::selected", G_CALLBACK(on_player_changed));
    page_connect(p, "level", "notify::selected-item", G_CALLBACK(on_player_changed));
    page_connect(p, "confirm", "clicked", G_CALLBACK(on_start));
}
