#include "language.h"

#include "printing.h"

#include "shared/text/i18n.h"

#include "support/disk.h"
#include "support/memory.h"

#include <dama/private/setup.h>

#include <glib.h>
#include <langinfo.h>
#include <locale.h>

const language *languages(void)
{
    static const language all[] = {
        { "en", "English" },
        { "fr", "Français" },
        { "nl", "Nederlands" },
        { "pt", "Português" },
        { "tr", "Türkçe" },
        { "ru", "Русский" },
        { 0 },
    };
    return all;
}

static bool is_called(const language *l, const char *name)
{
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    g_autofree char *typed = g_utf8_casefold(valid, (gssize)strcspn(valid, "_-.@"));
    g_autofree char *own = g_utf8_casefold(l->name, -1);
    return g_str_equal(typed, l->code) || g_str_equal(typed, own);
}

bool language_use(const char *name, dama_error *err)
{
    const language *l = languages();
    g_autoptr(GString) codes = g_string_new("");
    for (; l->code && !is_called(l, name); l++)
        g_string_append_printf(codes, "%s%s", codes->len ? ", " : "", l->code);
    if (!l->code)
        return dama_fail(err, "there is no language '%s'; choose one of %s", name, codes->str);

    /* musl goes by the locale's name, and takes any. glibc goes by LANGUAGE, except in a locale
     * whose name is "C" or starts with "C.", so its built-in one is named by its path. */
    setenv("LANGUAGE", l->code, true);
    if (!setlocale(LC_MESSAGES, l->code))
        setlocale(LC_MESSAGES, "/C.utf8");
    textdomain(textdomain(NULL)); /* makes gettext forget what it has looked up */
    if (l != languages() && strcmp(nl_langinfo(CODESET), "UTF-8") != 0)
        setlocale(LC_CTYPE, "C.UTF-8");
    return true;
}

static char *file_path(void)
{
    return user_path("XDG_STATE_HOME", ".local/state", "language");
}

bool language_choose(const char *name, dama_error *err)
{
    if (!language_use(name, err))
        return false;
    autofree char *path = file_path();
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(GError) error = NULL;
    g_mkdir_with_parents(folder, 0700);
    if (*path && !g_file_set_contents(path, getenv("LANGUAGE"), -1, &error))
        complain(_("the language could not be remembered: %s"), error->message);
    return true;
}

void language_begin(void)
{
    /* Numbers stay in the C locale, since flags and JSON need the decimal point. */
    setlocale(LC_CTYPE, "");
    bool settled = setlocale(LC_MESSAGES, "") != NULL;
    autofree char *shipped = allocated(dama_shipped_folder()), *path = file_path();
    autofree char *catalogues = strf("%s/frontends/po", shipped);
    bindtextdomain(TEXT_DOMAIN, catalogues);
    bind_textdomain_codeset(TEXT_DOMAIN, "UTF-8");

    g_autofree char *chosen = NULL;
    if (g_file_get_contents(path, &chosen, NULL, NULL) && language_use(g_strstrip(chosen), NULL))
        return;
    for (const char *const *name = g_get_language_names(); !settled && *name; name++)
        settled = language_use(*name, NULL);
}

void language_follow(const dama_setup *setup)
{
    const char *name = dama_setup_default(setup, DAMA_DEFAULT_LANGUAGE, NULL);
    dama_error err = { "" };
    if (name && !language_use(name, &err))
        complain("dama.defaults: %s", err.message);
}
