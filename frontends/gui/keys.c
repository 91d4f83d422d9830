#include "keys.h"

typedef struct keystroke {
    unsigned key;
    GdkModifierType modifiers;
} keystroke;

/* Consumes a modifier and its plus sign, if `*text` starts with one. */
static GdkModifierType read_modifier(const char **text)
{
    static const struct {
        const char *prefix;
        GdkModifierType mask;
    } modifiers[] = {
        { "ctrl+", GDK_CONTROL_MASK },
        { "shift+", GDK_SHIFT_MASK },
        { "alt+", GDK_ALT_MASK },
        { "super+", GDK_SUPER_MASK },
    };
    for (size_t i = 0; i < G_N_ELEMENTS(modifiers); i++) {
        if (g_str_has_prefix(*text, modifiers[i].prefix)) {
            *text += strlen(modifiers[i].prefix);
            return modifiers[i].mask;
        }
    }
    return 0;
}

/* GDK's names are particular about case: "comma", but "Page_Up". */
static unsigned key_named(const char *lower, const char *as_written)
{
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

static keystroke keystroke_of(const json_t *binding)
{
    const char *written = field_text(binding, "key");
    g_autofree char *lower = g_ascii_strdown(written, -1);
    const char *rest = lower;
    GdkModifierType modifiers = 0;
    for (GdkModifierType mask = 0; (mask = read_modifier(&rest));)
        modifiers |= mask;
    return (keystroke){ gdk_keyval_to_lower(key_named(rest, written + (rest - lower))), modifiers };
}

/* A key can be spelt in several ways, and the last binding to name it wins. */
static bool is_in_force(const json_t *bindings, size_t index)
{
    keystroke stroke = keystroke_of(json_array_get(bindings, index));
    while (++index < json_array_size(bindings)) {
        keystroke later = keystroke_of(json_array_get(bindings, index));
        if (later.key == stroke.key && later.modifiers == stroke.modifiers)
            return false;
    }
    return stroke.key != GDK_KEY_VoidSymbol;
}

static json_t *ask_for_bindings(client *c)
{
    autojson *answer = client_ask(c, request_new("bindings", FRONTEND_NAME));
    return json_incref(json_object_get(answer, "bindings"));
}

static GtkShortcut *new_shortcut(const json_t *binding, keystroke stroke)
{
    const char *action = field_text(binding, "action");
    g_autofree char *name = g_strconcat("win.", *action ? action : "call", NULL);
    GtkShortcut *shortcut = gtk_shortcut_new(gtk_keyval_trigger_new(stroke.key, stroke.modifiers),
                                             gtk_named_action_new(name));
    if (!*action)
        gtk_shortcut_set_arguments(shortcut, g_variant_new_string(field_text(binding, "key")));
    return shortcut;
}

char *keys_bind(GListStore *shortcuts, client *c)
{
    autojson *bindings = ask_for_bindings(c);
    GString *problems = g_string_new("");
    const json_t *binding = NULL;

    g_list_store_remove_all(shortcuts);
    for (size_t i = 0; (binding = json_array_get(bindings, i)); i++) {
        keystroke stroke = keystroke_of(binding);
        if (is_in_force(bindings, i)) {
            g_autoptr(GtkShortcut) shortcut = new_shortcut(binding, stroke);
            g_list_store_append(shortcuts, shortcut);
        } else if (stroke.key == GDK_KEY_VoidSymbol) {
            g_string_append_printf(
                problems, _("%s: there is no key '%s'; keys are written like 'ctrl+z' or 'f5'"),
                field_text(binding, "source"), field_text(binding, "key"));
            g_string_append_c(problems, '\n');
        }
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
        { "follow", N_("Follow another line from here") },
        { "level", N_("Choose the level") },
        { "fen", N_("Copy the position as a FEN") },
        { "paste", N_("Edit the FEN on the clipboard") },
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
    add_row(ui_get(p->ui, "board"), _("Go to another square"), "Left Up Down Right");
    add_row(ui_get(p->ui, "board"), _("Choose the piece or square"), "Return");
    add_row(ui_get(p->ui, "board"), _("Take back the last choice"), "Escape");

    autojson *bindings = ask_for_bindings(p->client);
    const json_t *binding = NULL;
    for (size_t i = 0; (binding = json_array_get(bindings, i)); i++) {
        if (!is_in_force(bindings, i))
            continue;
        keystroke stroke = keystroke_of(binding);
        g_autofree char *keys = gtk_accelerator_name(stroke.key, stroke.modifiers);
        add_row(ui_get(p->ui, "game"), describe(binding), keys);
    }
}
