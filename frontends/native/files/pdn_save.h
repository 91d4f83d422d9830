/* Saving games among others, under the file's lock. Every other byte of the file stays, and the
 * games are written in its own encoding and line ends. A missing file is made, and one that is not
 * PDN is refused. A game's text is as pdn_write_text() gave it. */
#ifndef DAMA_FILES_PDN_SAVE_H
#define DAMA_FILES_PDN_SAVE_H

#include "pdn_file.h"

#include <sys/stat.h>

typedef struct pdn_change {
    /* The game to replace. If its number is 0, or the file no longer has that game as it was, the
     * text is added at the end. Afterwards, where it went. */
    game_place place;
    const char *text;
} pdn_change;

/* Makes all the changes or none, by writing the file anew. `encoding` is as in file_options. */
bool pdn_save(const char *path, const char *encoding, pdn_change *changes, size_t count,
              dama_error *err);

/* How a file's text is spelled, and how it ends. */
typedef struct pdn_layout {
    const char *encoding, *line_end; /* never freed */
    const char *gap;                 /* what must stand before a game at the end */
    bool guessed;                    /* new letters could change the guess at the encoding */
    bool broken;                     /* what it ends with could swallow a game */
} pdn_layout;

/* Start from { path }, which is borrowed. There is nothing to release. */
typedef struct pdn_appender {
    const char *path;
    pdn_layout layout;
    struct stat left; /* the file after the last game, so that it need not be read again */
} pdn_appender;

/* Adds a game at a cost that does not grow with the file, which others may write between calls.
 * "" only makes sure that it could. */
bool pdn_append(pdn_appender *appender, const char *text, dama_error *err);

#endif
