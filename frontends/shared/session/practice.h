/* An exercise on the board, and the game that waits for it to end. The session's cursor then has a
 * tree of its own, with only what has been played in the exercise, and nothing stores that. */
#ifndef DAMA_SESSION_PRACTICE_H
#define DAMA_SESSION_PRACTICE_H

#include "choices.h"
#include "draws.h"
#include "edits.h"
#include "reviewing.h"
#include "storage.h"

#include "shared/practice/exercise.h"

/* The session's fields of the same names, as they were. */
typedef struct waiting_game {
    choices choices, usual;
    bool foreign;
    dama_side bottom;
    cursor cursor;
    edits edits;
    clocks clocks;
    draws draws;
    reviewing reviewing;
    storage storage;
    json_t *fits;
} waiting_game;

/* Where the next exercise comes from. */
typedef enum series {
    SERIES_NONE,
    SERIES_PUZZLES,
    SERIES_MISTAKES,
    SERIES_FILE, /* the game that waits is the problem itself */
    SERIES_LESSON,
    SERIES_GUESS
} series;

typedef struct practice {
    series series;
    waiting_game game;
    exercise exercise;
    double pause_ends; /* after which the board moves by itself; 0 if it is not about to */
    bool is_recorded;  /* the exercise has been counted as solved or missed */
    double rating_before;
    int streak;
    size_t mistakes_left;

    puzzle_list puzzles; /* the variant's own, once they are read */
    int difficulty;      /* that the player asked for, or 0 */
    lesson lesson;
    int step;
} practice;

#endif
