/* Reading the games of a file or a pipe, in any encoding. */
#ifndef DAMA_FILES_PDN_FILE_H
#define DAMA_FILES_PDN_FILE_H

#include "shared/pdn/read.h"

typedef struct file_options {
    pdn_options pdn;
    const char *encoding; /* borrowed: a name that iconv knows, or NULL to have it detected */
} file_options;

/* Which game of a file. The digest of its text finds it again after the file has changed. */
typedef struct game_place {
    size_t number; /* from 1; 0 for a game that is not in the file yet */
    uint64_t digest;
} game_place;

#endif
