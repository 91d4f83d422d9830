/* Games as a player picks among them. */
#ifndef DAMA_STORE_GAME_LIST_H
#define DAMA_STORE_GAME_LIST_H

#include "autosave.h"

#include "native/files/pdn_file.h"

typedef struct game_row {
    size_t number;         /* in the list, from 1 */
    char *title, *details; /* two printable lines: who played, and the rest */
    bool legal;            /* if not, the details say why */
    char *autosave;        /* the path of its own file, if it is one; */
    game_place place;      /* otherwise where it was in the list's file */
} game_row;

typedef struct game_list {
    char *path; /* NULL for the autosaves */
    game_row *rows;
    size_t count, capacity;
} game_list;

/* Empty. Release with game_list_free(), which accepts NULL. */
game_list *game_list_new(const char *path);
void game_list_free(game_list *list);

void game_list_add(game_list *list, const pdn_entry *entry);
/* A file that cannot be read is listed too, with the reason. */
void game_list_add_autosave(game_list *list, const autosave_file *file,
                            const file_options *options);

/* Returns how many rows have each of the `words` in them, in any letter case; all have "" or NULL.
 * Passes over the first `from` of those, and puts at most `count` in `page`. */
size_t game_list_search(const game_list *list, const char *words, size_t from, size_t count,
                        const game_row **page);

/* The variant's name in the player's language, and "12 moves" as a string that the caller frees. */
const char *variant_title(const dama_variant *variant);
char *game_length_text(const game_tree *tree);

#endif
