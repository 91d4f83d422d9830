/* The files that `dama web` serves: the built site, and below own/ the user's Lua and weights. */
#ifndef DAMA_WEB_SITE_H
#define DAMA_WEB_SITE_H

#include <dama/setup.h>

#include <libsoup/soup.h>

typedef struct site {
    char *folder;
    GHashTable *own; /* paths on disk, by their names below own/ */
    char *index;     /* own/index.json */
} site;

/* `configs` ends in NULL. Fails if the site has not been built. Release with site_free() either
 * way. */
bool site_open(site *s, const dama_setup *setup, const char *const *configs, dama_error *err);
void site_free(site *s);

/* A SoupServerCallback for a site. */
void site_serve(SoupServer *server, SoupServerMessage *request, const char *path, GHashTable *query,
                void *context);

#endif
