/* A line of play in which the player has to find one side's moves. A puzzle, a step of the lesson
 * and a game to guess differ only in how another move is judged. The line is in no game tree until
 * it has been played, so nothing that shows a game can give it away. */
#ifndef DAMA_PRACTICE_EXERCISE_H
#define DAMA_PRACTICE_EXERCISE_H

#include "lesson.h"
#include "puzzle.h"

#include "shared/review/review.h"

enum {
    FULL_POINTS = 3 /* for guessing a move */
};

typedef enum exercise_kind {
    EXERCISE_PUZZLE,  /* every other move is known to be wrong */
    EXERCISE_PROBLEM, /* someone's composition, in which another may win too */
    EXERCISE_MISTAKE, /* the player's own, which any good move mends */
    EXERCISE_LESSON,
    EXERCISE_GUESS
} exercise_kind;

NAME_LIST exercise_kind_names[] = { "puzzle", "problem", "mistake", "lesson", "guess", NULL };

typedef enum exercise_phase {
    PHASE_ASKING,     /* the board is on the line */
    PHASE_JUDGING,    /* a try has left it, and waits for exercise_judge() */
    PHASE_REFUTING,   /* the answer to that is being played, */
    PHASE_REFUTED,    /* and stays until the player tries again */
    PHASE_RETRACTING, /* the try needs no answer, and is about to be taken back */
    PHASE_DONE
} exercise_phase;

/* Each hint says more than the last. */
typedef enum exercise_hint {
    HINT_NONE,
    HINT_IDEA,
    HINT_PIECE,
    HINT_MOVE
} exercise_hint;

/* What was said of the last try. */
typedef struct feedback {
    const char *title; /* NULL for nothing */
    char *detail;      /* may be NULL */
    bool is_praise;
} feedback;

/* Release with exercise_free(), which accepts { 0 }. */
typedef struct exercise {
    exercise_kind kind;
    const dama_variant *variant;
    dama_side side; /* the player's */
    dama_position start;
    size_t half; /* of the start, as in a node */
    dama_move_list line;
    unsigned themes;   /* as in a puzzle, */
    int difficulty;    /* and 0 if it is not known */
    dama_move mistake; /* the one to mend */
    lesson_step step;
    bool is_repeat; /* and so does not count towards the rating */

    exercise_phase phase;
    size_t played; /* moves of the line */
    size_t shown;  /* up to here, the player's moves are played too */
    exercise_hint hint;
    bool missed; /* by a wrong try, or by being told a move */
    review_line refutation;
    feedback feedback;
    int guesses, matches, points;
} exercise;

/* A line of legal moves, for the side to move. */
exercise exercise_new(exercise_kind kind, const dama_variant *variant, const dama_position *start,
                      const dama_move *moves, size_t count);
exercise exercise_of_puzzle(const dama_variant *variant, const puzzle *p);
exercise exercise_of_step(const dama_variant *variant, const lesson_step *step);
/* The main line from `from`, as far as the game's end or a set-up. */
exercise exercise_of_game(exercise_kind kind, const game_tree *tree, const node *from);
/* For a reviewed move that has a better line. */
exercise exercise_of_mistake(const dama_variant *variant, const node *played,
                             const review_move *judged);
void exercise_free(exercise *e);

/* Whether a game from a file is a problem: a set-up that nobody played, won by the side to move.
 * With `among_others`, it may have no result. */
bool tree_is_problem(const game_tree *tree, bool among_others);

/* The move to be played for the player, or NULL. `turn` is `ply` moves from the start. */
const dama_move *exercise_reply(const exercise *e, const dama_turn *turn, size_t ply);
/* That move has been played. */
void exercise_replied(exercise *e, size_t ply);
/* Takes the player's move, which led to `tried`. */
void exercise_try(exercise *e, const node *tried);
/* `second` is the review of a game of that one move. */
void exercise_judge(exercise *e, const node *tried, const review *second);
/* The board is back on the line. */
void exercise_resume(exercise *e);

/* Says a little more, in the feedback, and returns how much. */
exercise_hint exercise_give_hint(exercise *e);
/* Has the rest of the line played, or in a game to guess the next move. */
void exercise_give_up(exercise *e);

/* What the player is to do. The caller frees the detail. */
feedback exercise_task(const exercise *e);

#endif
