/* Finding what ships from the library's own place, so that an install can be moved. */
#define _GNU_SOURCE /* dladdr() */

#include "support/memory.h"
#include "support/strbuf.h"

#include <dama/private/setup.h>

#include <dlfcn.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>

/* Installed, the library has a folder "dama" beside it. In the build tree that is the program. */
char *dama_shipped_folder(void)
{
    static const char inside_the_library = 0;
    Dl_info library;
    autofree char *path =
        dladdr(&inside_the_library, &library) ? realpath(library.dli_fname, NULL) : NULL;
    if (!path && errno == ENOMEM)
        return NULL;

    char *folder = strf("%.*s/dama", path ? (int)(strrchr(path, '/') - path) : 0, path ? path : "");
    struct stat status;
    if (folder && (stat(folder, &status) != 0 || !S_ISDIR(status.st_mode)))
        *strrchr(folder, '/') = '\0';
    return folder;
}
