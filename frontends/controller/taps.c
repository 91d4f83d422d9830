/* What a tap on a square means. */
#include "state.h"
#include "words.h"

#include "common/i18n.h"

const entry *controller_entry(const controller *c)
{
    return &c->entry;
}

dama_set controller_must_capture(const controller *c)
{
    const dama_move_list *legal = &dama_game_turn(c->game)->legal;
    dama_set pieces = DAMA_EMPTY_SET;
    if (!controller_may_move(c, NULL))
        return pieces;
    for (size_t i = 0; i < legal->count; i++) {
        if (!dama_set_any(legal->moves[i].captured))
            return DAMA_EMPTY_SET;
        pieces = dama_set_with(pieces, legal->moves[i].from);
    }
    return pieces;
}

bool controller_untap(controller *c)
{
    if (c->entry.taps.count == 0)
        return false;
    entry_back(&c->entry, dama_game_turn(c->game));
    return true;
}

static bool refuse(const dama_turn *turn, const dama_path *path, dama_error *err)
{
    return dama_fail(err, "%s", words_for_refusal(turn, path).text);
}

static bool pick_up(entry *e, const dama_turn *turn, int cell, dama_error *err)
{
    entry_status status = entry_select(e, turn, cell);
    if (status == ENTRY_NO_MEMORY)
        return dama_fail(err, "out of memory");
    return status == ENTRY_OPEN || refuse(turn, &(dama_path){ 1, { (uint8_t)cell } }, err);
}

/* A tap on a square to which the piece in hand, if there is one, cannot go. */
static bool tap_elsewhere(controller *c, int cell, dama_error *err)
{
    const dama_turn *turn = dama_game_turn(c->game);
    entry *e = &c->entry;
    int taps = e->taps.count;

    if (taps > 0 && (cell == e->taps.cells[0] || cell == e->taps.cells[taps - 1]))
        return controller_untap(c);
    if (taps == 0 || dama_set_has(turn->position.pieces[turn->position.turn], cell))
        return pick_up(e, turn, cell, err);
    if (taps == 1)
        return refuse(turn, &(dama_path){ 2, { e->taps.cells[0], (uint8_t)cell } }, err);
    return dama_fail(err, _("the route does not go on to %s"),
                     turn->variant->topology->square[cell].name);
}

bool controller_tap(controller *c, int cell, dama_error *err)
{
    if (!controller_may_move(c, err))
        return false;

    entry_status status = entry_tap(&c->entry, dama_game_turn(c->game), cell);
    if (status == ENTRY_REFUSED)
        return tap_elsewhere(c, cell, err);
    if (status == ENTRY_OPEN)
        return true;

    dama_route route = c->entry.route; /* playing clears the entry */
    return controller_play(c, &c->entry.move, &route, err);
}
