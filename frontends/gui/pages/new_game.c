/* Every choice that can be made before a game. */
#include "pages.h"

#include "gui/ui.h"
#include "shared/text/i18n.h"

#include <math.h>

typedef struct form {
    window *window;
    AdwComboRow *variant, *opponent, *level, *side, *rules;
    GtkLabel *description;
    AdwExpanderRow *clocks;
    GtkSpinButton *minutes, *increment;
} form;

static choices read_form(const form *f)
{
    const controller *c = window_controller(f->window);
    const dama_setup *setup = controller_setup(c);
    choices next = controller_next_game(c);

    next.level = choices_level_at(&next, setup, adw_combo_row_get_selected(f->level));
    choices_set_variant(&next, setup,
                        dama_setup_variant_at(setup, adw_combo_row_get_selected(f->variant))->name,
                        NULL);
    next.against_friend = adw_combo_row_get_selected(f->opponent);
    next.side = (dama_side)adw_combo_row_get_selected(f->side);
    next.rule_set = (dama_rule_set)adw_combo_row_get_selected(f->rules);
    next.time = (time_control){ 0 };
    if (adw_expander_row_get_enable_expansion(f->clocks))
        next.time = (time_control){ 60 * gtk_spin_button_get_value_as_int(f->minutes),
                                    gtk_spin_button_get_value_as_int(f->increment) };
    return next;
}

static void on_changed(const form *f)
{
    choices next = read_form(f);
    ui_set_text(f->description, next.against_friend ? "" : ui_level_description(next.level).text);
    gtk_widget_set_sensitive(GTK_WIDGET(f->level), !next.against_friend);
    gtk_widget_set_sensitive(GTK_WIDGET(f->side), !next.against_friend);
}

static void on_start(const form *f)
{
    gtk_spin_button_update(f->minutes);
    gtk_spin_button_update(f->increment);
    choices next = read_form(f);
    window_start(f->window, &next);
}

static void fill_levels(const form *f, const controller *c)
{
    const choices *chosen = controller_choices(c);
    g_autoptr(GtkStringList) titles = gtk_string_list_new(NULL);
    const dama_level *level = NULL;

    adw_combo_row_set_model(f->level, G_LIST_MODEL(titles));
    for (unsigned i = 0; (level = choices_level_at(chosen, controller_setup(c), i)); i++) {
        gtk_string_list_append(titles, ui_level_title(level).text);
        if (level == chosen->level)
            adw_combo_row_set_selected(f->level, i);
    }
}

static void fill_form(const form *f, const controller *c)
{
    const choices next = controller_next_game(c), *chosen = &next;
    unsigned current = 0;
    g_autoptr(GListModel) variants = page_list_variants(c, &current);

    adw_combo_row_set_model(f->variant, variants);
    adw_combo_row_set_selected(f->variant, current);
    fill_levels(f, c);
    adw_combo_row_set_selected(f->opponent, chosen->against_friend);
    adw_combo_row_set_selected(f->side, chosen->side);
    adw_combo_row_set_selected(f->rules, chosen->rule_set);
    adw_expander_row_set_enable_expansion(f->clocks, chosen->time.seconds > 0);
    if (chosen->time.seconds > 0) {
        gtk_spin_button_set_value(f->minutes, ceil(chosen->time.seconds / 60.0));
        gtk_spin_button_set_value(f->increment, chosen->time.increment);
    }
}

void page_open_new_game(window *w)
{
    g_autoptr(GtkBuilder) builder = ui_load("new-game");
    form *f = ui_attach(ui_get(builder, "content"), sizeof *f);
    *f = (form){
        .window = w,
        .variant = ui_get(builder, "variant"),
        .opponent = ui_get(builder, "opponent"),
        .level = ui_get(builder, "level"),
        .side = ui_get(builder, "side"),
        .rules = ui_get(builder, "rules"),
        .description = ui_get(builder, "description"),
        .clocks = ui_get(builder, "clocks"),
        .minutes = ui_get(builder, "minutes"),
        .increment = ui_get(builder, "increment"),
    };
    fill_form(f, window_controller(w));
    on_changed(f);
    g_signal_connect_swapped(f->opponent, "notify::selected", G_CALLBACK(on_changed), f);
    g_signal_connect_swapped(f->level, "notify::selected", G_CALLBACK(on_changed), f);
    g_signal_connect_swapped(ui_get(builder, "start"), "clicked", G_CALLBACK(on_start), f);
    page_open(w, _("New Game"), ui_get(builder, "content"), ui_get(builder, "start"));
}
