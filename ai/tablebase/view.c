#include "view.h"

#include "shelf.h"
#include "worth.h"

#include <dama/engine.h>

enum {
    TABLE_WIN = 25000,      /* between any evaluation and DAMA_DECISIVE */
    MOST_MEMORY = 512 << 20 /* once the open tables take up this much, a search does without */
};

static dama_side winner_of(int worth, const dama_position *position)
{
    return worth > 0 ? position->turn : dama_opponent(position->turn);
}

static void beware_of(tablebase_view *view, const dama_ply *past)
{
    const table_rules *rules = &view->shelf->rules;
    dama_draw_state again = { .repeats = (uint16_t)(past->draw.repeats + 1) };
    if (rules->variant->outcome(rules->variant, rules->rule_set, &past->position, again, true)
            .result != DAMA_DRAW)
        return;

    int worth = shelf_worth(view->shelf, &past->position);
    int *safe = &view->safe_distance[winner_of(worth, &past->position)];
    if (worth != WORTH_DRAW && worth_holds(worth, *safe))
        *safe = worth_distance(worth);
}

tablebase_view view_of(shelf *s, int most_pieces, const dama_game *game)
{
    ending e = ending_of(&dama_game_turn(game)->position);
    tablebase_view view = { s, most_pieces, ending_code(e), { INT_MAX, INT_MAX } };

    /* The present position counts too, since a search looks up those that come after it. */
    for (size_t ply = dama_game_ply(game); ending_pieces(e) <= most_pieces; ply--) {
        const dama_ply *then = dama_game_at(game, ply);
        beware_of(&view, then);
        if (ply == 0 ||
            rules_irreversible(&s->rules, &dama_game_at(game, ply - 1)->position, &then->move))
            break;
    }
    return view;
}

static prospect prospect_in(const tablebase_view *view, const dama_position *position,
                            dama_outcome standing)
{
    int worth = shelf_worth(view->shelf, position), plies = plies_left(standing);
    int safe = view->safe_distance[winner_of(worth, position)];
    if (safe < plies && ending_code(ending_of(position)) == view->ending_code)
        plies = safe;
    return (prospect){ worth, worth_holds(worth, plies) };
}

prospect prospect_of(shelf *s, const dama_game *game)
{
    const dama_position *position = &dama_game_turn(game)->position;
    dama_outcome standing = dama_game_outcome(game);
    if (standing.result != DAMA_ONGOING)
        return (prospect){ worth_of_result(standing.result, position->turn), true };
    tablebase_view view = view_of(s, MOST_PIECES, game);
    return prospect_in(&view, position, standing);
}

dama_verdict prospect_verdict(prospect p)
{
    if (!p.proven)
        return DAMA_UNSOLVED;
    return p.worth > 0 ? DAMA_WON : p.worth < 0 ? DAMA_LOST : DAMA_DRAWN;
}

int prospect_score(prospect p, int ply)
{
    int distance = worth_distance(p.worth);
    if (!p.proven)
        return worth_sign(p.worth);
    return worth_sign(p.worth) * (distance ? TABLE_WIN - ply - distance : DAMA_WIN - ply);
}

bool tablebase_look_up(const tablebase_view *view, const dama_position *position,
                       dama_outcome standing, int ply, int *score)
{
    if (view->shelf->memory > MOST_MEMORY)
        return false;
    prospect p = prospect_in(view, position, standing);
    *score = prospect_score(p, ply);
    return p.proven;
}
