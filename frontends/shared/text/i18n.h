/* Marking text for translation. */
#ifndef DAMA_FRONTENDS_I18N_H
#define DAMA_FRONTENDS_I18N_H

#include <dama/variant.h>

#include <libintl.h>

#define TEXT_DOMAIN "dama"
#define _(text) dgettext(TEXT_DOMAIN, text)
#define N_(text) text /* translated where it is shown */
#define PLURAL(one, many, count) dngettext(TEXT_DOMAIN, one, many, (unsigned long)(count))

/* The language that messages are shown in, for dama_variant_help(). */
static inline const char *i18n_language(void)
{
    /* TRANSLATORS: the code of your language, such as "tr". */
    return _("en");
}

/* The catalogues have the titles of the shipped variants whose help is not translated. */
static inline const char *i18n_title(const dama_variant *variant)
{
    const char *title = dama_variant_help(variant, i18n_language())->title;
    return *title ? _(title) : title;
}

#endif
