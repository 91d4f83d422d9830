/* The games that are saved as they are played, one to a file. Whoever plays one has a lock on its
 * file, which ends with the process however that ends. */
#ifndef DAMA_STORE_AUTOSAVE_H
#define DAMA_STORE_AUTOSAVE_H

#include "native/files/locked_file.h"

/* Gives the file this text, or else leaves it as it was, even if the power fails. A game that
 * could not be read again is refused. If `*held` is NULL it becomes a new file, on success. */
bool autosave_write(locked_file **held, const char *text, dama_error *err);
/* Whether `held` is the file at `path`. Either may be NULL. */
bool autosave_is_at(const locked_file *held, const char *path);

bool autosave_is_taken(const char *path);
/* Whether `path`, which need not exist, is in the autosaves' folder. */
bool autosave_folder_holds(const char *path);

typedef struct autosave_file {
    char *path;
    struct timespec changed;
} autosave_file;

typedef struct autosave_files {
    autosave_file *items; /* the last to be changed comes first */
    size_t count, capacity;
} autosave_files;

/* A folder that is not there is empty. Release with autosave_files_free() either way. */
bool autosave_files_read(autosave_files *files, dama_error *err);
void autosave_files_free(autosave_files *files);

#endif
