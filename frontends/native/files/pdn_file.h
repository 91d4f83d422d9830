/* Reading the games of a file or a pipe, in any encoding. */
#ifndef DAMA_FILES_PDN_FILE_H
#define DAMA_FILES_PDN_FILE_H

#include "encoding.h"

#include "shared/pdn/read.h"

typedef struct file_options {
    pdn_options pdn;
    const char *encoding; /* borrowed: a name that iconv knows, or NULL to have it detected */
    size_t only;          /* the number of the one game that is wanted, or 0 for all */
} file_options;

/* It must not move while it is open. */
typedef struct pdn_file {
    pdn_reader *reader;
    char *name;        /* printable, for messages */
    size_t only, last; /* as in the options; the number of the last game that was read */
    decoder decoder;
    FILE *stream;
} pdn_file;

/* A NULL path is standard input. Release with pdn_file_close() either way. */
bool pdn_file_open(pdn_file *file, const char *path, const file_options *options, dama_error *err);
void pdn_file_close(pdn_file *file);
/* NULL after the last that is wanted. */
const pdn_entry *pdn_file_next(pdn_file *file);
/* Once that has given NULL: whether all that was wanted has been read. */
bool pdn_file_finish(const pdn_file *file, dama_error *err);

#endif
