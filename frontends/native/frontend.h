/* What a frontend module exports. Private: frontends are built with the program that loads them. */
#ifndef DAMA_FRONTENDS_FRONTEND_H
#define DAMA_FRONTENDS_FRONTEND_H

#include "options.h"

typedef struct launch {
    const options *options;
    dama_setup_options setup_options; /* for loading the scripts again */
    dama_setup *setup;                /* a frontend may replace it; main frees what is left here */
    const char *file;                 /* to open, or NULL */
    const char *config_error;         /* if not NULL, `setup` holds the shipped defaults alone */
} launch;

typedef struct frontend {
    const char *version;      /* DAMA_VERSION */
    bool shows_config_errors; /* and so wants to run in spite of one */
    /* Optional. Whether it can run here, and if not, what is missing. */
    bool (*is_available)(dama_error *err);
    int (*run)(launch *l); /* returns the exit status */
} frontend;

extern DAMA_API const frontend dama_frontend;

#endif
