/* Move ordering: the table's move first, then by how often a move has been the best before. */
#ifndef DAMA_AI_MOVEPICK_H
#define DAMA_AI_MOVEPICK_H

#include <dama/turn.h>

enum {
    ORDERED_MOVES = 256, /* any beyond these are tried as they were generated */
    HISTORY_ONE = 1 << 14,
    HISTORY_MEMORY = 32 /* roughly how many results the average spans */
};

/* A running average of success from -HISTORY_ONE to HISTORY_ONE, by side and move_code(). */
typedef struct history {
    int16_t success[2][DAMA_MAX_CELLS * DAMA_MAX_CELLS];
} history;

/* Hands out moves best first, sorting no further than it is asked to. */
typedef struct picker {
    const dama_move *moves;
    size_t count, taken;
    uint32_t keys[ORDERED_MOVES]; /* priority above, index in the low byte; 0 once handed out */
    uint8_t picked[ORDERED_MOVES];
} picker;

/* Only a hint, since captures may share their ends. 0 stands for no move. */
static inline uint16_t move_code(const dama_move *move)
{
    return (uint16_t)(move->from * DAMA_MAX_CELLS + move->to);
}

static inline void picker_begin(picker *p, const dama_move_list *list, const int16_t *success,
                                uint16_t first)
{
    p->moves = list->moves;
    p->count = list->count;
    p->taken = 0;
    for (size_t i = 0; i < list->count && i < ORDERED_MOVES; i++) {
        uint16_t code = move_code(&list->moves[i]);
        int priority = code == first ? 4 * HISTORY_ONE
                                     : HISTORY_ONE + success[code] + list->moves[i].crowns * 1024;
        p->keys[i] = (uint32_t)priority << 8 | (uint32_t)i;
    }
}

/* The move that was handed out `nth`. */
static inline const dama_move *picker_at(const picker *p, size_t nth)
{
    return &p->moves[nth < ORDERED_MOVES ? p->picked[nth] : nth];
}

/* NULL after the last. */
static inline const dama_move *picker_next(picker *p)
{
    size_t sorted = p->count < ORDERED_MOVES ? p->count : ORDERED_MOVES;
    if (p->taken == p->count)
        return NULL;
    if (p->taken < sorted) {
        uint32_t best = 0;
        for (size_t i = 0; i < sorted; i++)
            best = p->keys[i] > best ? p->keys[i] : best;
        p->picked[p->taken] = (uint8_t)best;
        p->keys[(uint8_t)best] = 0;
    }
    return picker_at(p, p->taken++);
}

/* Credits the move handed out `nth`, at the expense of those that were tried before it. */
static inline void update_history(int16_t *success, const picker *p, size_t nth)
{
    for (size_t i = 0; i <= nth; i++) {
        int16_t *average = &success[move_code(picker_at(p, i))];
        int result = i == nth ? HISTORY_ONE : -HISTORY_ONE;
        *average = (int16_t)(*average + (result - *average) / HISTORY_MEMORY);
    }
}

#endif
