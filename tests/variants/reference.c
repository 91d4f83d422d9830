#include "reference.h"

#include <dama/private/turn.h>

#include <criterion/criterion.h>
#include <string.h>

enum square {
    OFF,
    EMPTY,
    FRIEND,
    ENEMY_MAN,
    ENEMY_KING,
    JUMPED
};

typedef struct point {
    int x, y;
} point;

typedef struct grid {
    const reference_rules *rules;
    const dama_topology *topology; /* only to turn coordinates into cells */
    int forward, far_row;
    enum square at[DAMA_MAX_SIDE][DAMA_MAX_SIDE];
    dama_move move;
    bool began_as_king;
    char victims[DAMA_MAX_CELLS];
    long best;
    size_t kept; /* moves that no capture displaces */
    dama_move_list *moves;
} grid;

static enum square look(const grid *g, point p)
{
    bool inside = p.x >= 0 && p.y >= 0 && p.x < g->topology->width && p.y < g->topology->height;
    return inside ? g->at[p.y][p.x] : OFF;
}

static uint8_t cell_of(const grid *g, point p)
{
    return g->topology->cell_at[p.y][p.x];
}

static point beyond(const grid *g, point p, char key)
{
    int dx = (key - '1') % 3 - 1, dy = (key - '1') / 3 - 1;
    bool chequered = 2 * g->topology->count <= g->topology->width * g->topology->height + 1;
    if (g->rules->alquerque && dx && dy && (p.x + p.y) % 2)
        return (point){ -1, -1 };
    int stride = chequered && (!dx || !dy) ? 2 : 1;
    return (point){ p.x + dx * stride * g->forward, p.y + dy * stride * g->forward };
}

static void add(grid *g, point to, bool king, long value)
{
    dama_move move = g->move;
    move.to = cell_of(g, to);
    bool at_far_edge = to.y == g->far_row || (g->rules->skewed && to.x == g->far_row);
    move.crowns = !g->began_as_king && (king || at_far_edge) && !g->rules->never_crowns;
    if (value > g->best) {
        g->best = value;
        g->moves->count = g->kept;
    }
    if (value == g->best && !dama_turn_allows(&(dama_turn){ .legal = *g->moves }, &move))
        cr_assert(dama_move_list_add(g->moves, &move));
}

static long value_of_capture(const grid *g)
{
    if (g->rules->value)
        return g->rules->value(g->began_as_king, g->victims);
    return g->rules->free_choice ? 1 : (long)strlen(g->victims);
}

static bool jump_from(grid *g, point p, bool king, char came);

static void land_behind(grid *g, point victim, bool king, char key)
{
    const reference_rules *rules = g->rules;
    int reach = king && rules->kings_fly && !rules->land_right_behind ? DAMA_MAX_SIDE : 1;
    bool goes_on = false;

    point p = beyond(g, victim, key);
    for (int i = 0; i < reach && look(g, p) == EMPTY; i++, p = beyond(g, p, key))
        goes_on |= jump_from(g, p, king || (rules->crown_on_the_way && p.y == g->far_row), key);

    if (rules->stop_behind_a_king && g->victims[strlen(g->victims) - 1] == 'k')
        reach = 1;
    p = beyond(g, victim, key);
    for (int i = 0; !goes_on && i < reach && look(g, p) == EMPTY; i++, p = beyond(g, p, key))
        add(g, p, king, value_of_capture(g));
}

static bool jump_from(grid *g, point p, bool king, char came)
{
    const reference_rules *rules = g->rules;
    bool jumped = false;
    for (const char *key = king ? rules->king_jumps : rules->man_jumps; *key; key++) {
        point victim = beyond(g, p, *key);
        while (king && rules->kings_fly && look(g, victim) == EMPTY)
            victim = beyond(g, victim, *key);

        enum square piece = look(g, victim);
        bool turns_back = came - '5' == '5' - *key;
        bool is_prey =
            piece == ENEMY_MAN || (piece == ENEMY_KING && (king || !rules->men_spare_kings));
        if (!is_prey || look(g, beyond(g, victim, *key)) != EMPTY ||
            (turns_back && !rules->land_right_behind))
            continue;

        size_t count = strlen(g->victims);
        g->victims[count] = piece == ENEMY_KING ? 'k' : 'm';
        g->at[victim.y][victim.x] = rules->lift_at_once ? EMPTY : JUMPED;
        g->move.captured = dama_set_with(g->move.captured, cell_of(g, victim));
        land_behind(g, victim, king, *key);
        g->move.captured = dama_set_without(g->move.captured, cell_of(g, victim));
        g->at[victim.y][victim.x] = piece;
        g->victims[count] = '\0';
        jumped = true;
    }
    return jumped;
}

static void step_from(grid *g, const dama_position *position, point from, bool king)
{
    for (const char *key = king ? g->rules->king_steps : g->rules->man_steps; *key; key++) {
        point p = beyond(g, from, *key);
        while (!king && g->rules->lines_advance && look(g, p) == FRIEND &&
               !dama_set_has(position->kings, cell_of(g, p)))
            p = beyond(g, p, *key);
        for (; look(g, p) == EMPTY; p = beyond(g, p, *key)) {
            add(g, p, king, 0);
            if (!king || !g->rules->kings_fly)
                break;
        }
    }
}

static enum square contents(const dama_position *position, int cell)
{
    if (cell == DAMA_NO_CELL)
        return OFF;
    if (!dama_set_has(dama_occupied(position), cell))
        return EMPTY;
    if (dama_set_has(position->pieces[position->turn], cell))
        return FRIEND;
    return dama_set_has(position->kings, cell) ? ENEMY_KING : ENEMY_MAN;
}

static void for_each_piece(grid *g, const dama_position *position, bool jumps)
{
    for (point p = { 0, 0 }; p.y < g->topology->height; p.y++) {
        for (p.x = 0; p.x < g->topology->width; p.x++) {
            if (look(g, p) != FRIEND)
                continue;
            g->move = (dama_move){ .from = cell_of(g, p) };
            g->began_as_king = dama_set_has(position->kings, g->move.from);
            g->at[p.y][p.x] = EMPTY;
            if (jumps)
                jump_from(g, p, g->began_as_king, '5');
            else
                step_from(g, position, p, g->began_as_king);
            g->at[p.y][p.x] = FRIEND;
        }
    }
}

void reference_moves(const reference_rules *rules, const dama_topology *topology,
                     const dama_position *position, dama_move_list *moves)
{
    bool white = position->turn == DAMA_WHITE;
    grid g = { rules, topology, white ? 1 : -1, white ? topology->height - 1 : 0, .moves = moves };
    moves->count = 0;
    for (int y = 0; y < topology->height; y++)
        for (int x = 0; x < topology->width; x++)
            g.at[y][x] = contents(position, topology->cell_at[y][x]);

    for_each_piece(&g, position, false);
    g.kept = rules->may_decline ? moves->count : 0;
    for_each_piece(&g, position, true);
}
