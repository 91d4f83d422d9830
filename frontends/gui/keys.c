#include "keys.h"

/* GDK's names are particular about case: "comma", but "Page_Up". */
static unsigned key_named(const char *as_written)
{
    g_autofree char *lower = g_ascii_strdown(as_written, -1);
    if (g_str_equal(lower, "enter"))
        return GDK_KEY_Return;
    if (g_str_equal(lower, "backspace"))
        return GDK_KEY_BackSpace;
    if (g_utf8_strlen(lower, -1) == 1)
        return gdk_unicode_to_keyval(g_utf8_get_char(lower));

    g_autofree char *capitals = g_strdup(lower);
    for (char *c = capitals; *c; c++)
        if (c == capitals || c[-1] == '_')
            *c = g_ascii_toupper(*c);

    const char *spellings[] = { as_written, lower, capitals };
    unsigned key = GDK_KEY_VoidSymbol;
    for (size_t i = 0; key == GDK_KEY_VoidSymbol && i < G_N_ELEMENTS(spellings); i++)
        key = gdk_keyval_from_name(spellings[i]);
    return key;
}

/* GTK's one name for a key, or NULL if there is no such key. The caller frees it. */
static char *accelerator_of(const char *written)
{
    static const char *const prefixes[] = { "ctrl+", "shift+", "alt+", "super+" };
    static const GdkModifierType masks[] = { GDK_CONTROL_MASK, GDK_SHIFT_MASK, GDK_ALT_MASK,
                                             GDK_SUPER_MASK };
    g_autoptr(GRegex) pattern = g_regex_new("^((ctrl|shift|alt|super)\\+)*", 0, 0, NULL);
    g_autofree char *lower = g_ascii_strdown(written, -1);
    g_autofree char *rest = g_regex_replace_literal(pattern, lower, -1, 0, "", 0, NULL);
    const char *key_name = written + strlen(lower) - strlen(rest);

    GdkModifierType modifiers = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(prefixes); i++)
        if (g_strstr_len(lower, key_name - written, prefixes[i]))
            modifiers |= masks[i];
    unsigned key = key_named(key_name);
    return key == GDK_KEY_VoidSymbol ? NULL : gtk_accelerator_name(key, modifiers);
}

/* The bindings by accelerator: a key can be spelt in several ways, and the last to name it wins. */
static json_t *bindings_in_force(client *c, GString *problems)
{
    autojson *answer = client_ask(c, request_new("bindings", FRONTEND_NAME));
    json_t *in_force = json_object();
    FOR_EACH(binding, i, answer, "bindings") {
        g_autofree char *accelerator = accelerator_of(field_text(binding, "key"));
        if (accelerator) {
            json_object_set(in_force, accelerator, binding);
        } else if (problems) {
            g_string_append_printf(
                problems, _("%s: there is no key '%s'; keys are written like 'ctrl+z' or 'f5'"),
                field_text(binding, "source"), field_text(binding, "key"));
            g_string_append_c(problems, '\n');
        }
    }
    return in_force;
}

char *keys_bind(GListStore *shortcuts, client *c)
{
    GString *problems = g_string_new("");
    autojson *bindings = bindings_in_force(c, problems);
    const char *accelerator = NULL;
    const json_t *binding = NULL;

    g_list_store_remove_all(shortcuts);
    json_object_foreach(bindings, accelerator, binding) {
        const char *action = field_text(binding, "action");
        g_autofree char *name = g_strconcat("win.", *action ? action : "call", NULL);
        g_autoptr(GtkShortcut) shortcut = gtk_shortcut_new(
            gtk_shortcut_trigger_parse_string(accelerator), gtk_named_action_new(name));
        if (!*action)
            gtk_shortcut_set_arguments(shortcut, g_variant_new_string(field_text(binding, "key")));
        g_list_store_append(shortcuts, shortcut);
    }
    return g_strchomp(g_string_free(problems, false));
}

static const char *describe(const json_t *binding)
{
    /* Where the terminal's words would mislead. */
    static const struct {
        const char *action, *help;
    } helps[] = {
        { "new", N_("Start a new game") },
        { "try", N_("Try a variation") },
        { "level", N_("Choose the level") },
        { "fen", N_("Copy the position as a FEN") },
        { "analyse", N_("Show or hide the analysis") },
        { "save", N_("Save the game, and any review") },
        { "board", N_("Move the focus to the board") },
        { "history", N_("Copy the moves played") },
        { "help", N_("List the shortcuts") },
        { "quit", N_("Quit") },
    };
    for (size_t i = 0; i < G_N_ELEMENTS(helps); i++)
        if (field_is(binding, "action", helps[i].action) && !field_flag(binding, "own_help"))
            return _(helps[i].help);
    return field_text(binding, "help");
}

static void add_row(AdwPreferencesGroup *group, const char *description, const char *keys)
{
    g_autofree char *sentence = ui_sentence(description);
    g_autofree char *title = g_markup_escape_text(sentence, -1);
    AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", title, NULL);
    GtkWidget *label = gtk_shortcut_label_new(keys);
    gtk_widget_set_valign(label, GTK_ALIGN_CENTER);
    adw_action_row_add_suffix(row, label);
    adw_preferences_group_add(group, GTK_WIDGET(row));
}

void keys_open_page(const pages *all)
{
    const page *p = page_open(all, "keys", _("Keyboard Shortcuts"));
    add_row(ui_get(p->ui, "board"), _("Show the cursor"), "Up Down");
    add_row(ui_get(p->ui, "board"), _("Go to another square"), "Left Up Down Right");
    add_row(ui_get(p->ui, "board"), _("Choose the piece or square"), "Return");
    add_row(ui_get(p->ui, "board"), _("Take back the last choice, or hide the cursor"), "Escape");

    autojson *bindings = bindings_in_force(p->client, NULL);
    const char *accelerator = NULL;
    const json_t *binding = NULL;
    json_object_foreach(bindings, accelerator, binding)
        add_row(ui_get(p->ui, "game"), describe(binding), accelerator);
}
