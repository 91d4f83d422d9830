/* Where the user's own files are, by the XDG rules. */
#ifndef DAMA_SUPPORT_USER_PATH_H
#define DAMA_SUPPORT_USER_PATH_H

#include "strbuf.h"

#include <stdlib.h>

/* `leaf`, which may be NULL, in Dama's folder under the one that `variable` names, or else under
 * `fallback` in the home. Empty if there is neither: a relative value would mean the current
 * folder, and so is ignored. The caller frees the result, which fails as strf() does. */
static inline char *user_path(const char *variable, const char *fallback, const char *leaf)
{
    const char *base = getenv(variable), *home = getenv("HOME");
    strbuf path = { 0 };
    if (base && base[0] == '/')
        strbuf_addf(&path, "%s/dama", base);
    else if (home && home[0] == '/')
        strbuf_addf(&path, "%s/%s/dama", home, fallback);
    if (path.length && leaf)
        strbuf_addf(&path, "/%s", leaf);
    return strbuf_take(&path);
}

#endif
