#include "match.h"

#include "support/numbering.h"

enum {
    MOST_STEPS = 20000 /* a move can have too many routes to follow them all */
};

typedef struct tracer {
    const dama_turn *turn;
    const dama_move *move;
    const dama_path *path;
    dama_route route;
    int steps;
} tracer;

static int cell_of(const dama_topology *topology, bool turned, written_square square)
{
    if (!square.file)
        return numbered_cell(topology, square.number);
    int x = square.file - 1, y = square.number - 1;
    if (x >= topology->width || y < 0 || y >= topology->height)
        return DAMA_NO_CELL;
    return turned ? topology->cell_at[topology->height - 1 - y][topology->width - 1 - x]
                  : topology->cell_at[y][x];
}

bool move_place(const dama_variant *variant, bool turned, const written_square *squares,
                size_t count, placed_move *placed)
{
    const dama_topology *topology = variant->topology;
    bool file_only = !squares[0].number;
    placed->file = !file_only ? -1
                   : turned   ? topology->width - squares[0].file
                              : squares[0].file - 1;
    placed->path.count = (int)count;
    placed->path.cells[0] = DAMA_NO_CELL;
    for (size_t i = file_only; i < count; i++) {
        placed->path.cells[i] = (uint8_t)cell_of(topology, turned, squares[i]);
        if (placed->path.cells[i] == DAMA_NO_CELL)
            return false;
    }
    return squares[0].file <= topology->width;
}

/* Whether the route can go on to meet the path's squares from `next` to before `end`, in order, as
 * landings or as victims. */
static bool trace(tracer *t, int next, int end, bool victims)
{
    int legs_left = dama_move_legs(t->move) - t->route.length;
    if (next == end)
        return true;
    if (end - next > legs_left - !victims || ++t->steps > MOST_STEPS)
        return false;

    const dama_variant *variant = t->turn->variant;
    dama_leg legs[DAMA_MAX_CELLS];
    size_t count = variant->next_legs(variant, &t->turn->position, t->move, &t->route, legs);
    bool found = false;
    for (size_t i = 0; count != DAMA_NO_MEMORY && i < count && !found; i++) {
        bool meets = (victims ? legs[i].victim : legs[i].to) == t->path->cells[next];
        t->route.legs[t->route.length++] = legs[i];
        found = trace(t, next + meets, end, victims);
        t->route.length--;
    }
    return found;
}

static bool follows(const dama_turn *turn, const dama_move *move, const dama_path *path, int end,
                    bool victims)
{
    tracer t = { turn, move, path, { .from = move->from } };
    return trace(&t, 1, end, victims);
}

reading move_reading_onward(const dama_turn *turn, const dama_move *move, const placed_move *placed)
{
    const dama_path *path = &placed->path;
    int last = path->count - 1;
    bool ends = move->to == path->cells[last];
    if (ends && (last == 1 || follows(turn, move, path, last, false)))
        return dama_move_legs(move) == last ? READ_WHOLE : READ_ENDS;

    if (!dama_set_has(move->captured, path->cells[1]) ||
        turn->variant->facts->board.squares != DAMA_ALL_SQUARES)
        return READ_NONE;
    /* The landing may follow the victims. */
    int legs = dama_move_legs(move);
    bool fits = legs == last || (ends && legs == last - 1);
    return fits && follows(turn, move, path, legs + 1, true) ? READ_VICTIMS : READ_NONE;
}
