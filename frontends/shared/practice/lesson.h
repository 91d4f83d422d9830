/* The first lesson of any variant: for each rule, a position in which to try it. */
#ifndef DAMA_PRACTICE_LESSON_H
#define DAMA_PRACTICE_LESSON_H

#include <dama/turn.h>

typedef enum lesson_topic {
    LESSON_MOVE,
    LESSON_CAPTURE,
    LESSON_SEVERAL,
    LESSON_CHOICE,
    LESSON_CROWNING,
    LESSON_KING,
    LESSON_KING_CAPTURE,
    LESSON_TOPICS
} lesson_topic;

typedef struct lesson_step {
    lesson_topic topic;
    dama_position start;
    dama_move move;   /* one that shows the rule */
    const char *help; /* the variant's own words, if the position is a diagram of its help */
} lesson_step;

/* A topic that the variant's rules never bring about has no step. */
typedef struct lesson {
    lesson_step steps[LESSON_TOPICS];
    int count;
} lesson;

/* The same every time. It borrows from the variant. */
lesson lesson_for(const dama_variant *variant);
/* Whether a legal move from the step's position does what is asked. */
bool lesson_accepts(const lesson_step *step, const dama_move *move);

/* These are translated. */
const char *lesson_heading(const lesson_step *step);
/* The rule, and what to do. The caller frees it. */
char *lesson_task(const dama_variant *variant, const lesson_step *step);
/* The last rule, which no position shows. */
const char *lesson_goal(const dama_variant *variant);

#endif
