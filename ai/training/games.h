/* Self-play data: a file of games in which each position has the search's score. */
#ifndef DAMA_AI_TRAINING_GAMES_H
#define DAMA_AI_TRAINING_GAMES_H

#include "formats/header.h"

#include <sys/types.h>

enum {
    LONGEST_GAME = 600,
    ODDS_ONE = 256,          /* a score is the log-odds of winning, in these units */
    CERTAIN = 12 * ODDS_ONE, /* the score of a won game; a win that is still to come has less */
    RECORD_HEAD = 8          /* a stored game's length and checksum */
};

enum {
    PLY_QUIET = 2,   /* the mover need not capture, so a search could stop here */
    PLY_SCORED = 4,  /* a forced move is not searched */
    PLY_EXPLORED = 8 /* a random move followed, so the rest of the game says nothing of it */
};

typedef struct scored_ply {
    dama_position position;
    int score; /* for the side to move */
    unsigned marks;
} scored_ply;

/* The last ply is scored: by the result, or by the search if the game was cut short. */
typedef struct scored_game {
    size_t length;
    scored_ply plies[LONGEST_GAME];
    uint32_t checksum; /* once read: as good as random, and the same wherever the game is stored */
} scored_game;

size_t quiet_plies(const scored_game *game);

/* After a failure `err` says why, and every call does nothing until the file is closed. */
typedef struct games_file {
    const char *path;
    const dama_topology *topology;
    dama_error *err;
    FILE *stream;
    bool good;
    off_t offset; /* of the next game to read */
    uint32_t version;
} games_file;

/* Each borrows its arguments. The second makes the file if need be, keeps other writers out, and
 * adds the number of its games to `count`. */
games_file games_open(const char *path, const variant_id *rules, dama_error *err);
games_file games_open_to_add(const char *path, const variant_id *rules, size_t *count,
                             dama_error *err);
/* Returns whether all has gone well. */
bool games_close(games_file *f);

/* To an offset that the file has had before. */
void games_seek(games_file *f, off_t offset);
/* False at a failure or the end. Half a game there is from a writer that was stopped. */
bool games_read(games_file *f, scored_game *game);
bool games_add(games_file *f, const scored_game *game);

#endif
