/* dama.colours(). The shipped script decides which names there are. */
#ifndef DAMA_HOST_COLOURS_H
#define DAMA_HOST_COLOURS_H

#include <lua.h>

enum {
    MAX_COLOURS = 64
};

/* Starts as { 0 }. */
typedef struct palette {
    const char *names[MAX_COLOURS + 1];
    const char *colours[2][MAX_COLOURS]; /* light, then dark */
} palette;

/* Gives scripts the function. */
void colours_open(lua_State *L, palette *p);

#endif
