/* Opening and saving the game. What can take long on a big file is left for the frontend to run on
 * a thread of its choice, which must end before the setup is reloaded. */
#ifndef DAMA_CONTROLLER_FILING_H
#define DAMA_CONTROLLER_FILING_H

#include "controller.h"

#include "store/catalogue.h"

enum {
    MOST_ALTERNATIVES = 50 /* that are listed for one move */
};

/* How to read the file that the command line names. */
bool reading_from_options(pdn_options *reading, const launch *l, dama_error *err);

/* Shows the game at its end, and takes what it needs from `found`. One that was saved in play goes
 * on with its opponent, clocks and undone moves; in any other, the player moves for both sides.
 * `flags`, which may be NULL, beat both. `usual` is for whatever is left, and for the next game.
 * The game that is being played stays as it is. */
bool controller_open(controller *c, found_game *found, const choices *usual, const options *flags,
                     dama_error *err);

/* What the game's file says, printable, and empty where it says nothing. */
dama_text controller_player_name(const controller *c, dama_side side);
bool controller_has_comments(const controller *c);
/* On the move in view, in the game or in a variation. The caller frees it. NULL if memory runs
 * out. */
char *controller_comment(const controller *c);
/* The start of each variation that it gives in place of that move, from 0. */
dama_text controller_alternative(const controller *c, size_t index);
/* Begins to try one of those, and shows its first move. */
bool controller_follow(controller *c, size_t index, dama_error *err);
/* Of the move that led to `ply`, from the review or else the file: "?!", "??" and the like. */
const char *controller_mark(const controller *c, size_t ply);

/* From now on, saves every game on the shelf as it is played. */
void controller_autosave(controller *c);
bool controller_is_kept(const controller *c);
/* Whether leaving the game would lose moves, because it could not be saved. Tries again first. */
bool controller_would_lose(controller *c);

/* The file that the game was opened from or last saved to. Empty if there is none. */
const char *controller_file(const controller *c);

/* The game as it would be saved. The caller frees it. NULL if memory runs out. */
char *controller_pdn(const controller *c);

typedef struct saving {
    pdn_record *record;
    origin target;
    size_t game; /* which of the controller's it is */
} saving;

/* Saving takes three steps, of which the second may run on any thread. The last is due whenever
 * the first succeeded. The game replaces itself in its own file, and joins the games of any other.
 * It takes any review with it. */
bool controller_begin_saving(const controller *c, const char *path, saving *s, dama_error *err);
bool saving_write(saving *s, dama_error *err);
void controller_end_saving(controller *c, saving *s, bool written);

#endif
