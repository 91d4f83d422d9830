/* The relay's rooms. Each has two seats, and a log of what their players have said, which it keeps
 * in a file and does not understand. */
#ifndef DAMA_WEB_ROOMS_H
#define DAMA_WEB_ROOMS_H

#include <dama/base.h>

#include <glib.h>
#include <jansson.h>

enum {
    MOST_ROOMS = 5000,
    MOST_SAYINGS = 5000, /* in a room */
    DAYS_KEPT = 30,      /* after the last of them */
    ID_LENGTH = 32,      /* hexadecimal digits, of a room's name and of a seat's key */
    WATCHER = -1
};

typedef struct room {
    char *id, *path;
    char *keys[2];       /* NULL for a seat that is free */
    GPtrArray *log;      /* of JSON texts */
    GPtrArray *visitors; /* the relay's */
} room;

/* The one in `folder` with that id, or for NULL a new one. On failure returns NULL and says why. */
room *room_open(const char *folder, const char *id, dama_error *err);
void room_free(room *r);

/* Gives the seat that has this key, or else a free one, or else WATCHER. */
bool room_seat(room *r, const char *key, int *seat, dama_error *err);
/* Adds a last entry to the log, with the seat and the time. */
bool room_record(room *r, int seat, json_t *says, dama_error *err);

/* Seconds since 1970, to the millisecond, which unlike a monotonic clock outlast the server. */
double relay_time(void);

#endif
