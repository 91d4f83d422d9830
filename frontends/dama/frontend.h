/* Writing a frontend as a module. It sends actions to a session and draws the view that comes back,
 * all as JSON: docs/frontends.md has the protocol. */
#ifndef DAMA_FRONTEND_H
#define DAMA_FRONTEND_H

#include <dama/base.h>

#define DAMA_FRONTEND_ABI 1

/* For one thread at a time. A message is valid until the next call of either function. */
typedef struct dama_session dama_session;
struct dama_session {
    /* Gives the reply, without waiting for any search or file. The first action is "start". */
    const char *(*send)(dama_session *session, const char *request);
    /* Gives news, such as the computer's move, or NULL if none has come. Waits up to so many
     * milliseconds for it, or without limit for -1. A signal ends the wait. */
    const char *(*receive)(dama_session *session, int milliseconds);
    int descriptor; /* for a main loop: it is readable while receive() has something to do */
};

typedef struct dama_frontend {
    uint32_t abi; /* DAMA_FRONTEND_ABI */
    /* Returns the program's exit status. The session lasts until then. */
    int (*run)(dama_session *session);
    /* Optional. Whether it can run here, and if not, what is missing. */
    bool (*is_available)(dama_error *err);
    /* Run in spite of an error in a config, which then comes as an event. */
    bool shows_config_errors;
    DAMA_RESERVED(4);
} dama_frontend;

/* What a module defines. */
extern DAMA_API const dama_frontend dama_frontend_module;

#endif
