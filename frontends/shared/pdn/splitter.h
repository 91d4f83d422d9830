/* Where games begin and end, among whatever else a text holds. */
#ifndef DAMA_PDN_SPLITTER_H
#define DAMA_PDN_SPLITTER_H

#include "scan.h"
#include "source.h"

/* Scans the first game of a text. False if there is only a preface. */
bool scan_game(scan *s, const char *text);

/* The games of a stream, one after another. */
typedef struct splitter {
    pdn_source source; /* it stands at the start of the game */
    scan game;
    pdn_span text; /* of the game, without white space at its end */
    size_t number;
    uint64_t offset; /* in the stream, of the text before the game */
    /* What is written after the last game found could be taken for more of it: the tags of another,
     * if it has no moves, or the numbered heading at which it ended, once that has become a remark.
     */
    bool lacks_ending;
    bool binary;  /* the stream is not text, and has no games */
    bool overran; /* the game goes on beyond the window */
} splitter;

/* Takes over the source. Release with splitter_close(). */
splitter splitter_new(pdn_source text);
void splitter_close(splitter *s);

/* False after the last game, when the scan's preface is the rest of the stream. */
bool splitter_next(splitter *s);
/* Goes forward without scanning, so that the next game is the one that had that offset. */
void splitter_seek(splitter *s, uint64_t offset, size_t number);

/* Whether a game, with any text above it, is within the reader's limits. If not, says which. */
bool pdn_check_limits(const char *text, dama_error *err);

#endif
