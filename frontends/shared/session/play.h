/* Beginning and leaving a game, and making, taking back and ending its moves. */
#ifndef DAMA_SESSION_PLAY_H
#define DAMA_SESSION_PLAY_H

#include "state.h"

/* Leaves any game for `tree`, which it takes over. Announces nothing. */
void play_begin(session *s, game_tree *tree, const choices *chosen, bool foreign);
/* The same for a new game; and announcing that. */
void play_start(session *s, const choices *chosen);
void play_announce_start(session *s, bool kept_the_last);
/* Both, once the `fields` of the action "new" have been applied to `next`. */
bool play_start_again(session *s, choices next, const json_t *fields, dama_error *err);
void play_leave(session *s);
/* Whether the player should hear that the game has an autosave: it is unfinished, or has notes that
 * its file lacks. */
bool play_leaves_work(const session *s);

/* For after the cursor has moved: drops all that belonged to the position before, and tells of it.
 * `home` is what the cursor's was. */
void play_jumped(session *s, const node *home);
/* Plays for whoever is to move, and returns the event. `route` has any legs that the player chose,
 * and may be NULL. */
json_t *play_move(session *s, dama_move move, const dama_route *route);
void play_hint(session *s, const dama_move *move);
bool play_undo(session *s, dama_error *err);
void play_conclude(session *s, dama_outcome outcome);

/* Brings the tags for resuming up to date. */
void play_write_tags(session *s);
/* Writes the autosave, whether it is due or not. */
void play_autosave(session *s);

#endif
