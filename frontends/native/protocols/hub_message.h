/* The messages of the Hub protocol, version 2, for both of its ends. */
#ifndef DAMA_PROTOCOLS_HUB_MESSAGE_H
#define DAMA_PROTOCOLS_HUB_MESSAGE_H

#include "channel.h"
#include "squares.h"

#include <math.h>

#define HUB_FRAMING ((framing){ '\n', .longest = 1 << 20, .longest_pause = HUGE_VAL })
/* The protocol's name for the one game that an engine with no `variant` parameter plays. */
#define HUB_USUAL_VARIANT "normal"

enum {
    HUB_MOST_ARGUMENTS = 64,
    HUB_BLACK = 'b' /* for letters_read() and letters_write() */
};

/* command name=value name="two words" flag */
typedef struct hub_line {
    const char *command; /* empty for a blank line */
    size_t count;
    struct {
        const char *name;
        char *value;
    } arguments[HUB_MOST_ARGUMENTS];
} hub_line;

typedef struct hub_range {
    double least, most;
    bool whole;
} hub_range;

/* Cuts `text` up in place, and points `line` into it. The command is set even on failure. */
bool hub_line_read(char *text, hub_line *line, dama_error *err);
/* Empty for a flag, and NULL if the line has no such argument. */
char *hub_argument(const hub_line *line, const char *name);
/* Cuts the next word off `*list`. NULL once there are no more. */
char *hub_next_word(char **list);
/* Reads the value of `name` as a number in a range. */
bool hub_number_read(const char *name, const char *text, hub_range range, double *number,
                     dama_error *err);

/* 32-28, or the ends and then the victims: 32x23x28. */
dama_text hub_move_write(const dama_variant *variant, const dama_move *move);
/* Takes victims in any order, or none at all if the ends fit only one legal move. */
bool hub_move_read(const dama_turn *turn, const char *text, dama_move *move, dama_error *err);

#endif
