/* These run for every move of a large file, and so do without printf(). */
#include "moves.h"

#include <dama/private/turn.h>

#include <string.h>

static char *spell_digits(char *end, size_t number)
{
    if (number >= 10)
        end = spell_digits(end, number / 10);
    *end = (char)('0' + number % 10);
    return end + 1;
}

char *pdn_spell_number(char *end, size_t half)
{
    return stpcpy(spell_digits(end, half / 2 + 1), half % 2 ? "... " : ". ");
}

static bool shares_its_ends(const dama_turn *turn, const dama_move *move)
{
    size_t count = 0;
    for (size_t i = 0; i < turn->legal.count; i++)
        count += turn->legal.moves[i].from == move->from && turn->legal.moves[i].to == move->to;
    return count > 1;
}

char *pdn_spell_move(char *end, const dama_turn *turn, const dama_move *move)
{
    const dama_variant *variant = turn->variant;
    /* Where captures take a dash, the ends of a round trip could pass for a result: 1-1. */
    if (shares_its_ends(turn, move) || (move->from == move->to && variant->capture_mark == '-')) {
        dama_route route = { 0 };
        if (dama_route_complete(turn, move, &route))
            return stpcpy(end, dama_route_write(variant, &route).text);
    }
    end = stpcpy(end, variant->topology->square[move->from].name);
    *end++ = (char)(dama_set_any(move->captured) ? variant->capture_mark : '-');
    return stpcpy(end, variant->topology->square[move->to].name);
}
