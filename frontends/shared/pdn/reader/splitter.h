/* The games of a stream, one scan after another. */
#ifndef DAMA_PDN_SPLITTER_H
#define DAMA_PDN_SPLITTER_H

#include "scan.h"
#include "source.h"

typedef struct splitter {
    source source; /* it stands at the start of the game */
    scan game;
    size_t number;
    bool binary;  /* the stream is not text, and has no games */
    bool overran; /* the game goes on beyond the window */
} splitter;

/* Release with splitter_close() either way. */
bool splitter_open(splitter *s, FILE *in, const char *encoding, dama_error *err);
void splitter_close(splitter *s);

/* False after the last game, when the scan's preface is the rest of the stream. */
bool splitter_next(splitter *s);

/* Whether the stream was text and could be read to its end. The reason starts with `name`. */
bool splitter_finish(const splitter *s, const char *name, dama_error *err);

#endif
