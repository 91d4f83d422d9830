/* Files of games in a test's scratch folder. */
#ifndef DAMA_TESTS_FILES_ON_DISK_H
#define DAMA_TESTS_FILES_ON_DISK_H

#include "support/testing.h"

#include "native/files/pdn_file.h"

/* Writes UTF-8 `text` in that encoding to a.pdn, and returns its path. */
dama_text encoded_file(const char *encoding, const char *text);
/* Whether the file's bytes are those of `text` in that encoding. */
bool file_is(const char *path, const char *encoding, const char *text);

/* White's name in each game, with a '!' after one that is not legal. `encoding` may be NULL. */
dama_text whites_in(const char *path, const char *encoding);
game_place place_in(const char *path, const char *encoding, size_t number);
/* A game for saving, without moves. */
dama_text game_by(const char *white);

size_t files_in(const char *folder);

#endif
