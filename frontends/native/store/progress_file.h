/* The players' progress, in $XDG_DATA_HOME/dama/progress.json. */
#ifndef DAMA_STORE_PROGRESS_FILE_H
#define DAMA_STORE_PROGRESS_FILE_H

#include <dama/base.h>

/* Does what a session's host must: see its `progress`. A file that is damaged, or of a newer
 * version, is an error and is left as it is. */
char *progress_file_update(const char *changes, dama_error *err);

#endif
