/* Every choice that can be made before a game. */
#include "pages.h"

#include "gui/board/chooser.h"

#include <math.h>

/* The rows that the interface file fills, with the protocol's names for their two items. */
static const struct {
    const char *field, *names[2];
} pairs[] = {
    { "rules", { "standard", "tournament" } },
    { "opponent", { "computer", "friend" } },
    { "side", { "white", "black" } },
};

#define LADDER "" /* the name of the item that stands for all the numbered levels */

static const json_t *chosen_level(const page *p)
{
    size_t number = (size_t)lround(gtk_range_get_value(ui_get(p->ui, "ladder")));
    return field_is(page_choice(p, "level"), "name", LADDER)
               ? json_array_get(json_object_get(p->state, "ladder"), number - 1)
               : page_choice(p, "level");
}

/* The numbered levels become one item, and a slider. */
static void offer_levels(const page *p, const json_t *choices, const char *chosen)
{
    autojson *levels = json_array();
    size_t top = field_size(choices, "ladder");
    json_object_set(p->state, "ladder", json_object_get(choices, "ladder"));
    gtk_range_set_range(ui_get(p->ui, "ladder"), 1, (double)top);
    gtk_range_set_increments(ui_get(p->ui, "ladder"), 1, 5);
    gtk_range_set_value(ui_get(p->ui, "ladder"), field_int(choices, "nearest"));
    FOR_EACH(level, i, choices, "levels")
        if (!field_flag(level, "numbered"))
            json_array_append(levels, level);
    json_array_append_new(levels, json_pack("{ss so}", "name", LADDER, "title",
                                            json_sprintf(_("Levels 1 to %d"), (int)top)));
    FOR_EACH(level, i, choices, "ladder") {
        if (!field_is(level, "name", chosen))
            continue;
        gtk_range_set_value(ui_get(p->ui, "ladder"), (double)i + 1);
        chosen = LADDER;
    }
    page_offer(p, "level", levels, chosen);
}

static void offer_odds(const page *p, const json_t *choices, const char *chosen)
{
    json_t *odds = json_object_get(choices, "odds");
    const char *offered = "0";
    FOR_EACH(item, i, choices, "odds")
        offered = field_is(item, "name", chosen) ? chosen : offered;
    page_offer(p, "odds", odds, offered);
}

static void on_player_changed(const page *p)
{
    bool computer = adw_combo_row_get_selected(ui_get(p->ui, "opponent")) == 0;
    ui_set_sentence(p->ui, "description",
                    computer ? field_text(chosen_level(p), "description") : "");
    gtk_widget_set_sensitive(ui_get(p->ui, "level"), computer);
    gtk_widget_set_sensitive(ui_get(p->ui, "odds"), computer);
    ui_show(p->ui, "ladder_row", computer && field_is(page_choice(p, "level"), "name", LADDER));
    gtk_widget_set_sensitive(ui_get(p->ui, "side"), computer);
}

static void show_variant(const page *p, const json_t *choices)
{
    const char *name = field_text(json_object_get(choices, "next"), "variant");
    field_set(p->state, "variant", json_string(name));
    FOR_EACH(variant, i, choices, "variants")
        if (field_is(variant, "name", name))
            ui_set_sentence(p->ui, "variant_title", field_text(variant, "title"));
}

static void on_variant_changed(GSimpleAction *action, GVariant *name, void *context)
{
    const page *p = context;
    g_autofree char *level = g_strdup(field_text(chosen_level(p), "name"));
    g_autofree char *odds = g_strdup(field_text(page_choice(p, "odds"), "name"));
    autojson *choices =
        client_ask(p->client, request_new("choices", g_variant_get_string(name, NULL)));
    g_simple_action_set_state(action, name);
    show_variant(p, choices);
    offer_levels(p, choices, level);
    offer_odds(p, choices, odds);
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
    field_set(request, "variant", text_value(field_text(p->state, "variant")));
    field_set(request, "level", text_value(field_text(chosen_level(p), "name")));
    field_set(request, "odds", text_value(field_text(page_choice(p, "odds"), "name")));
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
    g_autofree char *odds = g_strdup_printf("%d", field_int(next, "odds"));

    show_variant(p, choices);
    offer_levels(p, choices, field_text(next, "level"));
    offer_odds(p, choices, odds);
    for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++)
        adw_combo_row_set_selected(ui_get(p->ui, pairs[i].field),
                                   field_is(next, pairs[i].field, pairs[i].names[1]));
    adw_expander_row_set_enable_expansion(ui_get(p->ui, "clocks"), seconds > 0);
    if (seconds > 0) {
        gtk_spin_button_set_value(ui_get(p->ui, "minutes"), ceil(seconds / 60));
        gtk_spin_button_set_value(ui_get(p->ui, "increment"), field_real(next, "increment"));
    }
}

/* The chooser finds this action in place of the window's, which would start a game at once. */
static void offer_variants(page *p)
{
    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
    g_autoptr(GSimpleAction) action = g_simple_action_new_stateful(
        "variant", G_VARIANT_TYPE_STRING, g_variant_new_string(field_text(p->state, "variant")));
    g_signal_connect(action, "change-state", G_CALLBACK(on_variant_changed), p);
    g_action_map_add_action(G_ACTION_MAP(group), G_ACTION(action));
    gtk_widget_insert_action_group(ui_get(p->ui, "variant"), "choose", G_ACTION_GROUP(group));
    chooser_attach(ui_get(p->ui, "variant"), p->client, p->all->theme);
}

void page_open_new_game(const pages *all)
{
    page *p = page_open(all, "new-game", _("New Game"));
    fill_form(p);
    on_player_changed(p);
    offer_variants(p);
    page_connect(p, "opponent", "notify::selected", G_CALLBACK(on_player_changed));
    page_connect(p, "level", "notify::selected-item", G_CALLBACK(on_player_changed));
    page_connect(p, "ladder", "value-changed", G_CALLBACK(on_player_changed));
    page_connect(p, "confirm", "clicked", G_CALLBACK(on_start));
}
