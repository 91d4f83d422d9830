/* Checking what a variant says of itself: its board, start, GameType, help and move counts. */
#include "checker.h"

#include "support/memory.h"
#include "support/strbuf.h"

#include <dama/fen.h>
#include <dama/private/perft.h>

#include <inttypes.h>
#include <string.h>

enum {
    QUICK_PERFT_NODES = 1000000
};

/* Core derives the tables, so what can be wrong is a board on which the rules cannot work. */
static bool check_board(checker *c)
{
    const dama_topology *topology = c->variant->topology;
    const dama_facts *facts = c->variant->facts;
    unsigned ways =
        facts->man.moves | facts->man.captures | facts->king.moves | facts->king.captures;
    ways |= dama_directions_for(DAMA_BLACK, ways);

    if (ways & ~(unsigned)DAMA_ANY_DIRECTION || !facts->man.moves)
        return fault(c, "its facts give men no direction to move in, or one that does not exist");
    if ((!facts->crowning[DAMA_WHITE] && !dama_set_any(topology->far_row[DAMA_WHITE])) ||
        (!facts->crowning[DAMA_BLACK] && !dama_set_any(topology->far_row[DAMA_BLACK])))
        return fault(c, "a far row has no square in play, so a side can never crown");
    for (int i = 0; i < topology->count; i++) {
        const dama_square *square = &topology->square[topology->order[i]];
        bool joined = false;
        for (int direction = 0; direction < DAMA_DIRECTIONS; direction++)
            joined |= ways >> direction & 1 && square->neighbour[direction] != DAMA_NO_CELL;
        if (!joined)
            return fault(c, "no piece can ever reach or leave square %s", square->name);
    }
    return true;
}

/* What follows the number in a GameType: all of it is implied by the board and the first mover. */
static char *game_type_details(const dama_variant *variant)
{
    const dama_topology *topology = variant->topology;
    const dama_square *first = &topology->square[topology->order[0]];
    bool turned = variant->start.turn == DAMA_BLACK;
    bool right = (2 * first->x >= topology->width) != turned,
         top = (2 * first->y >= topology->height) != turned;
    int corner =
        topology->cell_at[turned ? topology->height - 1 : 0][turned ? topology->width - 1 : 0];
    return strf(",%c,%d,%d,%c%d,%d", "WB"[turned], topology -> width, topology -> height,
                topology -> algebraic ? 'A' : 'N', 2 * top + right, corner == DAMA_NO_CELL);
}

static bool check_game_type(checker *c)
{
    const char *type = c->variant->game_type;
    size_t digits = type ? strspn(type, "0123456789") : 0;
    autofree char *details = game_type_details(c->variant);
    if (!type)
        return true;
    if (!digits || (type[digits] && strcmp(type + digits, details) != 0))
        return fault(c, "its GameType is %s, but this board needs a number and then %s", type,
                     details);

    const dama_variant *other = NULL;
    for (size_t i = 0; (other = dama_setup_variant_at(c->setup, i)); i++) {
        bool same_number = other->game_type && strspn(other->game_type, "0123456789") == digits &&
                           strncmp(other->game_type, type, digits) == 0;
        autofree char *others = game_type_details(other);
        if (same_number && !type[digits] && strcmp(others, details) != 0)
            return fault(c, "its GameType, %s, is that of %s, which has another board", type,
                         other->name);
    }
    return true;
}

static bool check_aliases(checker *c)
{
    for (const char *const *alias = c->variant->aliases; alias && *alias; alias++) {
        const dama_variant *found = dama_setup_variant(c->setup, *alias, NULL);
        if (found != c->variant)
            return fault(c, "its alias '%s' is taken by %s", *alias, found->name);
    }
    return true;
}

static bool check_diagram(checker *c, const dama_passage *passage)
{
    dama_position position;
    dama_error err;
    if (!dama_fen_read(c->variant, passage->fen, &position, &err))
        return fault(c, "a diagram in its help has a %s", err.message);
    if (!check_position(c, &position))
        return false;

    dama_move move;
    return !passage->move || dama_move_read(&c->turn, passage->move, &move, &err) ||
           fault(c, "a diagram in its help shows %s: %s", passage->move, err.message);
}

bool check_description(checker *c)
{
    const dama_variant *variant = c->variant;
    begin_stage(c, "description");
    if (!check_board(c) || !check_game_type(c) || !check_aliases(c) ||
        !check_position(c, &variant->start))
        return false;
    dama_outcome outcome = variant->outcome(variant, DAMA_STANDARD, &variant->start,
                                            (dama_draw_state){ 0 }, c->turn.legal.count > 0);
    if (outcome.result != DAMA_ONGOING)
        return fault(c, "the game is already over at its start");

    for (const dama_help *help = variant->help; help->language; help++)
        for (const dama_passage *passage = help->passages; passage->text || passage->fen; passage++)
            if (passage->fen && !check_diagram(c, passage))
                return false;
    report_stage(c, "%d squares on %dx%d%s", variant->topology->count, variant->topology->width,
                 variant->topology->height,
                 variant->topology->square[variant->topology->order[0]].swapped == DAMA_NO_CELL
                     ? "; note that the board is not the same for both sides"
                     : "");
    return true;
}

static bool check_perft(checker *c, const dama_known_perft *known)
{
    dama_position position = c->variant->start;
    dama_error err;
    uint64_t nodes = 0;
    if (known->fen && !dama_fen_read(c->variant, known->fen, &position, &err))
        return fault(c, "a count is declared for a %s", err.message);
    note_position(c, &position);
    if (!dama_perft(c->variant, &position, known->depth, heartbeat, c, &nodes))
        return fault(c, "there is not enough memory to count depth %d", known->depth);
    return nodes == known->nodes ||
           fault(c, "depth %d has %" PRIu64 " nodes, but %" PRIu64 " are declared", known->depth,
                 nodes, known->nodes);
}

bool check_perfts(checker *c)
{
    size_t checked = 0, declared = 0;
    begin_stage(c, "perft");
    for (const dama_known_perft *known = c->variant->perfts; known && known->depth;
         known++, declared++) {
        if (c->quick && known->nodes > QUICK_PERFT_NODES)
            continue;
        if (!check_perft(c, known))
            return false;
        checked++;
    }
    report_stage(c, declared ? "%zu of %zu declared counts compared" : "no counts are declared",
                 checked, declared);
    return true;
}
