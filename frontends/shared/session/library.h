/* The games that a session has had listed: those of the open file, and the player's own. */
#ifndef DAMA_SESSION_LIBRARY_H
#define DAMA_SESSION_LIBRARY_H

#include "host.h"

typedef struct game_list {
    collection games; /* so far */
    bool loading;
    int percent;
    size_t changes; /* to any of the above */
} game_list;

/* Which games the query "list" gives, and "pick" takes from. */
typedef struct selection {
    game_list *list; /* NULL for none */
    bool by_position;
    position_key position;
} selection;

/* Start from { 0 }, and release with library_free(). */
typedef struct library {
    game_list lists[GAME_SOURCES];
    selection shown;
    char *path;     /* of the open file, or NULL */
    bool by_flags;  /* it is read with the command line's encoding and variant */
    size_t current; /* the number there of the game on the board, or 0 */
    uint64_t told;  /* the digest of the last remark on one of its games */
} library;

void library_free(library *l);
/* Forgets the list's games, and has the host read them afresh. */
void library_load(library *l, const host *h, const dama_setup *setup, const list_request *asked);
/* Takes over the report's games. */
void library_hear(library *l, game_source source, list_report *report);
bool library_is_loading(const library *l);
/* False if the last game of the file to have a remark had the same one. */
bool library_is_news(library *l, const char *remark);

/* For the view, or NULL if no file of several games is open. */
json_t *library_view(const library *l);

#endif
