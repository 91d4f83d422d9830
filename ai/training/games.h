/* Self-play data: a file of games in which each position has the search's score. */
#ifndef DAMA_AI_TRAINING_GAMES_H
#define DAMA_AI_TRAINING_GAMES_H

#include "formats/header.h"

#include <sys/types.h>

enum {
    LONGEST_GAME = 600,
    ODDS_ONE = 256,          /* a score is the log-odds of winning, in these units */
    CERTAIN = 12 * ODDS_ONE, /* the score of a won game */
    RECORD_HEAD = 8,         /* a record's length and checksum */
    PLY_HEAD = 4,            /* a ply's marks, score, and number of changed squares */
    LONGEST_RECORD = RECORD_HEAD + LONGEST_GAME * (PLY_HEAD + 2 * DAMA_MAX_CELLS)
};

enum {
    PLY_QUIET = 2,   /* the mover need not capture, so a search could stop here */
    PLY_SCORED = 4,  /* a forced move is not searched */
    PLY_EXPLORED = 8 /* a random move followed, so the rest of the game says nothing of it */
};

typedef struct scored_ply {
    dama_position position; /* without its word, once read */
    int score;              /* for the side to move */
    unsigned marks;
} scored_ply;

/* The last ply is scored: by the result, or by the search if the game was cut short. */
typedef struct scored_game {
    size_t length;
    scored_ply plies[LONGEST_GAME];
} scored_game;

/* A game as it is stored. */
typedef struct game_record {
    size_t size;
    uint8_t bytes[LONGEST_RECORD];
} game_record;

void record_encode(game_record *record, const dama_topology *topology, const scored_game *game);
bool record_decode(const game_record *record, const dama_topology *topology, scored_game *game);
/* As good as random, and the same wherever the game is stored. */
uint32_t record_checksum(const game_record *record);

typedef struct games_file {
    const char *path;
    FILE *stream;
    off_t offset; /* of the next record to read */
} games_file;

typedef enum games_status {
    GAMES_READ,
    GAMES_ENDED, /* half a record at the end is from a writer that was stopped, and is left out */
    GAMES_FAILED
} games_status;

/* Each borrows `path`. Close the file with games_close(), whether they succeed or not. */
bool games_open(games_file *f, const char *path, const variant_id *rules, dama_error *err);
/* Makes the file if need be, keeps other writers out, and counts the games that it has. */
bool games_open_to_add(games_file *f, const char *path, const variant_id *rules, size_t *count,
                       dama_error *err);
void games_close(games_file *f);

/* To an offset that the file has had before. */
bool games_seek(games_file *f, off_t offset, dama_error *err);
games_status games_read(games_file *f, game_record *record, dama_error *err);
bool games_add(games_file *f, const uint8_t *bytes, size_t size, dama_error *err);
/* Says that the record just before the file's offset makes no sense. Returns false. */
bool games_damaged(const games_file *f, dama_error *err);

#endif
