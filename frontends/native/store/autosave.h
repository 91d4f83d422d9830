/* The games that are saved as they are played, one to a file. Whoever plays one has a lock on its
 * file, which ends with the process however that ends. */
#ifndef DAMA_STORE_AUTOSAVE_H
#define DAMA_STORE_AUTOSAVE_H

#include <dama/base.h>

#include <time.h>

typedef struct locked_file autosave;

/* Gives the file this text, or else leaves it as it was, even if the power fails. A game that
 * could not be read again is refused. If `*held` is NULL it becomes a new file, on success. */
bool autosave_write(autosave **held, const char *text, dama_error *err);
/* Locks a file that is there. NULL if somebody else has it, or it cannot be opened. */
autosave *autosave_claim(const char *path);
/* Unlocks the file, which stays. Accepts NULL. */
void autosave_release(autosave *held);
/* Whether `held` is the file at `path`. Either may be NULL. */
bool autosave_is_at(const autosave *held, const char *path);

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
