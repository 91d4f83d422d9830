/* Reading games one at a time, in memory that does not grow with the file. */
#ifndef DAMA_PDN_READ_H
#define DAMA_PDN_READ_H

#include "record.h"

#include <dama/private/setup.h>

#include <stdio.h>

/* A game beyond one of these is refused, and the next is read. */
enum {
    PDN_MAX_GAME_BYTES = 4 << 20, /* as UTF-8 */
    PDN_MAX_TEXT_BYTES = 1 << 20, /* of one comment, tag or word */
    PDN_MAX_ITEMS = 200000,       /* moves, comments, annotations, brackets and tags in a game */
    PDN_MAX_NESTING = 250         /* variations within variations */
};

/* All borrowed for as long as the reader lives. Only `setup` is needed. */
typedef struct pdn_options {
    const dama_setup *setup;
    const dama_variant *variant; /* --variant: for every game, whatever its tags say */
    const char *encoding;        /* --encoding: a name that iconv knows, in place of the guess */
    bool (*interrupted)(void *context); /* asked once a game; a yes makes the reading fail */
    void *context;
} pdn_options;

/* How a game's variant was chosen. */
typedef enum pdn_choice {
    PDN_GIVEN,
    PDN_TAGGED,
    PDN_GUESSED /* from the board and the moves, which the player should be told */
} pdn_choice;

/* A piece of the file, as UTF-8 with \n for line ends. It does not end in a NUL. */
typedef struct pdn_span {
    const char *text;
    size_t length;
} pdn_span;

/* One game of a file. Valid until the reader is next used. */
typedef struct pdn_entry {
    size_t number, line; /* of the game and its first line, from 1 */
    /* Never NULL. A game that is not legal has its tags, and its moves up to the fault.
     * To keep a record, use pdn_record_copy(). */
    const pdn_record *record;
    dama_position end; /* after the record's last move */
    pdn_choice choice;
    bool legal;
    dama_error error;  /* if it is not: "FILE:LINE: game 3, move 12. 32-28: CAUSE", printable */
    pdn_span preface;  /* what stands between the game before and this one */
    pdn_span source;   /* the game as it is written */
    bool cut;          /* the game is too long, and `source` is only its start */
    bool lacks_ending; /* it needs a result to part it from what follows */
} pdn_entry;

typedef struct pdn_reader pdn_reader;

/* Borrows `in`, and `name`, which is for messages. The caller releases the result with
 * pdn_reader_free(). On failure, as for an unknown encoding, returns NULL and says why. */
pdn_reader *pdn_reader_new(FILE *in, const char *name, const pdn_options *options, dama_error *err);
/* The same for the file at `path`, and for borrowed bytes such as a paste. */
pdn_reader *pdn_reader_open(const char *path, const pdn_options *options, dama_error *err);
pdn_reader *pdn_reader_of(const void *bytes, size_t size, const char *name,
                          const pdn_options *options, dama_error *err);
/* Accepts NULL. */
void pdn_reader_free(pdn_reader *reader);

/* The next game, legal or not. NULL after the last, or if the file cannot be read further. */
const pdn_entry *pdn_read(pdn_reader *reader);

/* Once pdn_read() has given NULL: whether the whole file was read, and held a game. */
bool pdn_reader_finish(const pdn_reader *reader, dama_error *err);
/* Likewise: the text after the last game. */
pdn_span pdn_reader_rest(const pdn_reader *reader);

/* The legacy code page that the text so far was guessed to be in, or NULL. */
const char *pdn_reader_guess(const pdn_reader *reader);

#endif
