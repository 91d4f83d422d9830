/* Where games begin and end, among whatever else a file holds. */
#ifndef DAMA_PDN_BOUNDS_H
#define DAMA_PDN_BOUNDS_H

/* The start of the first game in `text`, or else its end. */
const char *game_start(const char *text);

/* The start of the game after the one that `text` is in the middle of, or else its end. */
const char *game_after(const char *text);

#endif
