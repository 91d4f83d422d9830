#include "choosers.h"

#include "gui/ui.h"

void choosers_init(choosers *ch, GtkBuilder *builder)
{
    *ch = (choosers){
        .variant = ui_get(builder, "variant"),
        .level = ui_get(builder, "level"),
        .variant_title = ui_get(builder, "variant_title"),
        .level_title = ui_get(builder, "level_title"),
    };
}

static void add_choice(GMenu *menu, const char *title, const char *action_name, const char *name)
{
    g_autoptr(GString) label = g_string_new(title);
    g_string_replace(label, "_", "__", 0); /* or it would be taken for a mnemonic */
    g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
    g_menu_item_set_action_and_target(item, action_name, "s", name);
    g_menu_append_item(menu, item);
}

void choosers_fill(const choosers *ch, const controller *c)
{
    const dama_setup *setup = controller_setup(c);
    const choices *chosen = controller_choices(c);
    g_autoptr(GMenu) variants = g_menu_new();
    g_autoptr(GMenu) levels = g_menu_new();

    const dama_variant *variant = NULL;
    for (size_t i = 0; (variant = dama_setup_variant_at(setup, i)); i++)
        add_choice(variants, ui_variant_title(variant).text, "win.choose-variant", variant->name);
    const dama_level *level = NULL;
    for (size_t i = 0; (level = choices_level_at(chosen, setup, i)); i++)
        add_choice(levels, ui_level_title(level).text, "win.choose-level", level->name);

    gtk_menu_button_set_menu_model(ch->variant, G_MENU_MODEL(variants));
    gtk_menu_button_set_menu_model(ch->level, G_MENU_MODEL(levels));
}

void choosers_show(const choosers *ch, const choices *chosen)
{
    gtk_label_set_text(ch->variant_title, ui_variant_title(chosen->variant).text);
    gtk_label_set_text(ch->level_title, ui_level_title(chosen->level).text);
    gtk_widget_set_tooltip_text(GTK_WIDGET(ch->level), ui_level_description(chosen->level).text);
    gtk_widget_set_sensitive(GTK_WIDGET(ch->level), !chosen->against_friend);
}
