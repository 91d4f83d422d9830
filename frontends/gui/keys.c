#include "keys.h"

#include "ui.h"

#include "shared/text/i18n.h"

#include "support/array.h"
#include "support/ascii.h"
#include "support/text.h"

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
    for (size_t i = 0; i < COUNT_OF(modifiers); i++) {
        if (ascii_starts_with(*text, modifiers[i].prefix)) {
            *text += strlen(modifiers[i].prefix);
            return modifiers[i].mask;
        }
    }
    return 0;
}

/* GDK's names are particular about case: "comma", but "Page_Up". */
static unsigned key_named(const char *name)
{
    if (ascii_equal(name, "enter"))
        return GDK_KEY_Return;
    if (ascii_equal(name, "backspace"))
        return GDK_KEY_BackSpace;
    if (g_utf8_validate(name, -1, NULL) && g_utf8_strlen(name, -1) == 1)
        return gdk_unicode_to_keyval(g_utf8_get_char(name));

    g_autofree char *lower = g_ascii_strdown(name, -1);
    g_autofree char *capitals = g_strdup(lower);
    for (char *c = capitals; *c; c++)
        if (c == capitals || c[-1] == '_')
            *c = g_ascii_toupper(*c);

    const char *spellings[] = { name, lower, capitals };
    unsigned key = GDK_KEY_VoidSymbol;
    for (size_t i = 0; key == GDK_KEY_VoidSymbol && i < COUNT_OF(spellings); i++)
        key = gdk_keyval_from_name(spellings[i]);
    return key;
}

static bool is_the_windows(const dama_binding *binding)
{
    return ascii_equal(binding->frontend, FRONTEND_NAME);
}

static bool read_keystroke(const dama_binding *binding, keystroke *stroke)
{
    const char *text = binding->key;
    stroke->modifiers = 0;
    for (GdkModifierType mask = 0; (mask = read_modifier(&text));)
        stroke->modifiers |= mask;
    stroke->key = gdk_keyval_to_lower(key_named(text));
    return is_the_windows(binding) && stroke->key != GDK_KEY_VoidSymbol;
}

bool keys_in_force(const dama_setup *setup, size_t index, keystroke *stroke)
{
    if (!read_keystroke(dama_setup_binding_at(setup, index), stroke))
        return false;

    keystroke other;
    for (const dama_binding *later = NULL; (later = dama_setup_binding_at(setup, ++index));)
        if (read_keystroke(later, &other) && other.key == stroke->key &&
            other.modifiers == stroke->modifiers)
            return false;
    return true;
}

static GtkShortcut *new_shortcut(const dama_binding *binding, size_t index, keystroke stroke)
{
    dama_text name = text_of("win.%s", binding->action ? binding->action : "call");
    GtkShortcut *shortcut = gtk_shortcut_new(gtk_keyval_trigger_new(stroke.key, stroke.modifiers),
                                             gtk_named_action_new(name.text));
    if (!binding->action)
        gtk_shortcut_set_arguments(shortcut, g_variant_new_uint64(index));
    return shortcut;
}

GtkEventController *keys_new(const dama_setup *setup, GString *problems)
{
    GtkEventController *keys = gtk_shortcut_controller_new();
    const dama_binding *binding = NULL;
    for (size_t i = 0; (binding = dama_setup_binding_at(setup, i)); i++) {
        keystroke stroke;
        if (keys_in_force(setup, i, &stroke)) {
            gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(keys),
                                                 new_shortcut(binding, i, stroke));
        } else if (is_the_windows(binding) && !read_keystroke(binding, &stroke)) {
            g_string_append_printf(
                problems, _("%s: there is no key '%s'; keys are written like 'ctrl+z' or 'f5'"),
                binding->source, binding->key);
            g_string_append_c(problems, '\n');
        }
    }
    return keys;
}
