/* Marking text for translation. */
#ifndef DAMA_FRONTENDS_I18N_H
#define DAMA_FRONTENDS_I18N_H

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

#endif
