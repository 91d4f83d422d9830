/* How a game names its squares and sides, which need not be as its variant does. */
#ifndef DAMA_PDN_NAMING_H
#define DAMA_PDN_NAMING_H

#include "scan.h"

/* The fields of a GameType tag, such as "21,B,8,8,N1,0". */
typedef struct game_type {
    int number; /* -1 if there is none */
    char first; /* who starts, 'W' or 'B'; this and the rest are 0 if they are not given */
    int width, height;
    char notation; /* 'N' for numbers, 'A' for letters */
    int corner;    /* of the first square, as the first mover sees it: 1 is right, 2 is top */
    int inverted;  /* 1 if that player's bottom left square is not in play; -1 if not given */
} game_type;

/* `text` may be NULL. */
game_type game_type_read(const char *text);
game_type game_type_of(const scan *game);

typedef struct naming {
    const dama_variant *variant;
    dama_facing facing;
    bool renumbers; /* by `type` */
    game_type type;
    bool swaps_pieces, swaps_players; /* what a FEN, and the tags, call White is Black */
} naming;

/* Fills in one or two, the likelier first, and returns how many. */
size_t namings_for(const scan *game, const dama_variant *variant, naming namings[2]);

/* The first square in letters that the game names, or one whose file is 0 if it uses numbers. */
dama_written_square first_lettered_square(const scan *game);

bool naming_place(const naming *n, const scan *game, const token *move, dama_placed_move *placed,
                  dama_error *err);
/* The position of a FEN that stands before the token `next`. */
bool naming_read_fen(const naming *n, const scan *game, pdn_span fen, size_t next,
                     dama_position *position, dama_error *err);

#endif
