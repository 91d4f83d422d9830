/* Reading games one at a time, in memory that does not grow with the file. */
#ifndef DAMA_PDN_READ_H
#define DAMA_PDN_READ_H

#include "replay.h"
#include "source.h"

#include "shared/tree/tree.h"

#include <dama/private/setup.h>

/* All borrowed for as long as the reader lives. Only `setup` is needed. */
typedef struct pdn_options {
    const dama_setup *setup;
    const dama_variant *variant;        /* --variant: for every game, whatever its tags say */
    bool (*interrupted)(void *context); /* asked once a game; a yes makes the reading fail */
    void *context;
    bool lists_fits; /* fill in also_fit, which takes longer */
    /* Quicker: each tree has its tags and outcome but no moves, and starts where the game ends. */
    bool omits_moves;
} pdn_options;

/* How a game's variant was chosen. */
typedef enum pdn_choice {
    PDN_GIVEN,
    PDN_TAGGED,
    PDN_GUESSED, /* from the board and the moves, which the player should be told */
    PDN_REFUSED  /* its tags name one that is not installed; the tree is empty, and of another */
} pdn_choice;

/* One game of a file. Valid until the reader is next used. */
typedef struct pdn_entry {
    size_t number, line; /* of the game and its first line, from 1 */
    game_tree *tree;     /* a game that is not legal has its tags, and its moves up to the fault */
    size_t plies;        /* of its main line */
    pdn_choice choice;
    /* The other variants that a guess could as well have been, if the options ask for them. */
    const dama_variant *const *also_fit;
    size_t also_fit_count;
    const char *unknown_variant; /* a Variant tag that was not understood, printable; or NULL */
    bool legal;
    dama_error error;  /* if it is not: "FILE:LINE: game 3, move 12. 32-28: CAUSE", printable */
    pdn_span preface;  /* what stands between the game before and this one */
    pdn_span source;   /* the game as it is written */
    bool cut;          /* the game is too long, and `source` is only its start */
    bool lacks_ending; /* it needs a result to part it from what follows */
    /* Its start and steps, if it is legal and the options omit moves. */
    const replay *main_line;
    uint64_t offset, guess_offset; /* as in game_place */
} pdn_entry;

/* Which game of a file. The digest of its text finds it again after the file has changed. */
typedef struct game_place {
    size_t number; /* from 1; 0 for a game that is not in the file yet */
    uint64_t digest;
    /* Where to look first, or 0: its place in the text, and that of the game from which the file's
     * variant was guessed. */
    uint64_t offset, guess_offset;
} game_place;

game_place pdn_place(const pdn_entry *entry);

typedef struct pdn_reader pdn_reader;

/* `name` is for messages. The caller releases the result with pdn_reader_free(). If the setup has
 * no variant, returns NULL and says so. */
pdn_reader *pdn_reader_new(pdn_input input, const char *name, const pdn_options *options,
                           dama_error *err);
/* The same for a text such as a paste, with any line ends. */
pdn_reader *pdn_reader_of(const char *utf8, size_t size, const char *name,
                          const pdn_options *options, dama_error *err);
/* Accepts NULL. */
void pdn_reader_free(pdn_reader *reader);

/* The next game, legal or not. NULL after the last, or if the file cannot be read further. */
const pdn_entry *pdn_read(pdn_reader *reader);
/* For a new reader: the game at `place`, without reading those before it. NULL if the text has
 * anything else there. */
const pdn_entry *pdn_read_at(pdn_reader *reader, const game_place *place);
/* Gives the last entry's tree to the caller to free, and leaves NULL in its place. */
game_tree *pdn_take(pdn_reader *reader);

/* The first game of a text, which the caller frees. `variant` is as in pdn_options. If there is no
 * game or it is not legal, returns NULL and says why. */
game_tree *pdn_parse(const char *utf8, const dama_setup *setup, const dama_variant *variant,
                     dama_error *err);

/* Once pdn_read() has given NULL: whether the whole file was read, and held a game. */
bool pdn_reader_finish(const pdn_reader *reader, dama_error *err);
/* Likewise: the text after the last game. */
pdn_span pdn_reader_rest(const pdn_reader *reader);

#endif
