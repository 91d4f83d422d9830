/* Where the user's own files are, by the XDG rules. */
#ifndef DAMA_SUPPORT_USER_PATH_H
#define DAMA_SUPPORT_USER_PATH_H

#include "text.h"

#include <stdlib.h>

/* `leaf`, which may be NULL, in Dama's folder under the one that `variable` names, or else under
 * `fallback` in the home. Empty if there is neither. A relative value would mean the current
 * folder, and so is ignored. */
static inline dama_text user_path(const char *variable, const char *fallback, const char *leaf)
{
    const char *base = getenv(variable), *home = getenv("HOME");
    dama_text own = leaf ? text_of("dama/%s", leaf) : text_of("dama");
    if (base && base[0] == '/')
        return text_of("%s/%s", base, own.text);
    if (home && home[0] == '/')
        return text_of("%s/%s/%s", home, fallback, own.text);
    return (dama_text){ "" };
}

#endif
