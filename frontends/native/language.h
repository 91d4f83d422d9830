/* The language of the process's messages, whatever locales the system has. */
#ifndef DAMA_FRONTENDS_LANGUAGE_H
#define DAMA_FRONTENDS_LANGUAGE_H

#include <dama/setup.h>

typedef struct language {
    const char *code, *name; /* the name is in that language */
} language;

/* Ends in { 0 }. */
const language *languages(void);

/* Starts with the one that was last chosen, or else the environment's. */
void language_begin(void);
/* Goes over to any that a script has chosen. */
void language_follow(const dama_setup *setup);

/* `name` is a code, a locale such as "pt_BR", or a language's own name. */
bool language_use(const char *name, dama_error *err);
/* The same, and remembers it. If it cannot do that, it warns. */
bool language_choose(const char *name, dama_error *err);

#endif
