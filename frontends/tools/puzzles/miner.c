/* Nearly every position is turned down by a glance, and nearly every candidate by a small search.
 * Only a puzzle that would be kept gets the deep one. */
#include "miner.h"

#include "traits.h"

#include "support/array.h"
#include "support/random.h"

enum {
    GLANCE = 150,      /* nodes */
    SECOND_LOOK = 400, /* times smaller than the check */
    SHOT_NODES = 300,
    FIRST_TRY = 500,
    STEP = 4,    /* from one try to the next */
    DEEPER = 16, /* the check has at least so many times the nodes that found the puzzle */
    PROMISING = 80,
    HOPELESS = -80,
    PLAY_NODES = 400,
    DECIDED = 150,
    LONGEST_GAME = 150
};

void miner_free(miner *m)
{
    dama_engine_free(m->analyst.engine);
    panel_free(&m->panel);
    free(m->combinations);
}

void miner_keep(miner *m, const puzzle *p)
{
    m->by_difficulty[p->difficulty]++;
    ARRAY_PUSH(m->combinations, m->count, m->capacity) = combination_of(m->panel.variant, p);
}

/* Completes a puzzle that was solved, and says whether there is room for it. */
static bool is_wanted(const miner *m, dama_rule_set rule_set, puzzle *p)
{
    uint64_t combination = combination_of(m->panel.variant, p);
    for (size_t i = 0; i < m->count; i++)
        if (m->combinations[i] == combination)
            return false;
    p->themes |= themes_of(m->panel.variant, p);
    if (p->themes)
        p->difficulty = panel_rate(&m->panel, rule_set, p);
    return p->themes && m->by_difficulty[p->difficulty] < m->quota;
}

/* Whether the puzzle is still one for a search of `nodes`, which may change its solution. */
static bool withstands(miner *m, const dama_game *game, uint64_t nodes, puzzle *p)
{
    puzzle deeper;
    if (analyst_solve(&m->analyst, game, nodes, &deeper) != FOUND_PUZZLE)
        return false;
    if (combination_of(m->panel.variant, &deeper) == combination_of(m->panel.variant, p))
        return true;
    *p = deeper;
    return is_wanted(m, dama_game_rule_set(game), p);
}

/* Searches ever deeper for a win, with up to `most` nodes. */
static bool examine(miner *m, const dama_game *game, uint64_t most, puzzle *p)
{
    uint64_t nodes = FIRST_TRY;
    finding found;
    while ((found = analyst_solve(&m->analyst, game, nodes, p)) == FOUND_NO_WIN &&
           STEP * nodes <= most)
        nodes *= STEP;
    uint64_t check = DEEPER * nodes > m->nodes ? DEEPER * nodes : m->nodes;
    return found == FOUND_PUZZLE && is_wanted(m, dama_game_rule_set(game), p) &&
           withstands(m, game, check / (DEEPER / 2), p) && withstands(m, game, check, p);
}

static bool ends_in_a_win(miner *m, const dama_game *game, const review_line *line)
{
    const dama_turn *turn = dama_game_turn(game);
    dama_game *after =
        allocated(dama_game_new(turn->variant, dama_game_rule_set(game), &turn->position));
    for (int ply = 0; ply < line->length; ply++)
        dama_game_play(after, &line->moves[ply], NULL);
    int score = analyst_score(&m->analyst, after, GLANCE);
    dama_game_free(after);
    return (line->length % 2 ? -score : score) >= PROMISING;
}

/* Following only forced captures, the review's search sees far deeper than the engine for its cost.
 * A shot often stands for several moves, so `last` spares trying it again. */
static bool has_new_shot(miner *m, const dama_game *game, dama_move *last)
{
    const dama_turn *turn = dama_game_turn(game);
    for (size_t i = 0; i < turn->legal.count; i++) {
        if (dama_move_equal(&turn->legal.moves[i], last))
            continue;
        review_shot shot = shot_within(turn, &turn->legal.moves[i], SHOT_NODES);
        if (shot.line.length && ends_in_a_win(m, game, &shot.line)) {
            *last = turn->legal.moves[i];
            return true;
        }
    }
    return false;
}

/* `last_shot` is by side. */
static bool is_puzzle(miner *m, const dama_game *game, dama_move *last_shot, puzzle *p)
{
    const dama_turn *turn = dama_game_turn(game);
    int score = turn->legal.count > 1 ? analyst_score(&m->analyst, game, GLANCE) : HOPELESS;
    if (score >= WINS)
        return examine(m, game, FIRST_TRY, p);
    bool promising = score > HOPELESS &&
                     (has_new_shot(m, game, &last_shot[turn->position.turn]) ||
                      analyst_score(&m->analyst, game, 1 + m->nodes / SECOND_LOOK) >= PROMISING);
    return promising && examine(m, game, m->nodes / DEEPER, p);
}

bool miner_find(miner *m, dama_game *game, puzzle *p)
{
    dama_move last_shot[2] = { 0 };
    for (size_t ply = dama_game_ply(game); !m->analyst.failed && dama_game_seek(game, ply); ply++) {
        if (is_puzzle(m, game, last_shot, p)) {
            size_t after = ply + (size_t)p->solution.length, length = dama_game_length(game);
            return dama_game_seek(game, after < length ? after : length);
        }
    }
    return false;
}

/* Sound play leaves few puzzles on the board, so every move that could have been played is tried.
 */
static bool allows_puzzle(miner *m, dama_game *game, dama_move *last_shot, puzzle *p)
{
    size_t ply = dama_game_ply(game);
    bool found = false;
    for (size_t i = 0; !found && i < dama_game_turn(game)->legal.count; i++) {
        dama_move mistake = dama_game_turn(game)->legal.moves[i];
        found = dama_game_play(game, &mistake, NULL) && is_puzzle(m, game, last_shot, p);
        dama_game_seek(game, ply);
    }
    return found;
}

bool miner_play(miner *m, dama_engine *player, dama_game *game, uint64_t seed, puzzle *p)
{
    /* Or else nearly all would come from the opening. */
    size_t pieces = (size_t)dama_set_count(dama_occupied(&dama_game_turn(game)->position));
    int few_enough = (int)(pieces - random_below(&seed, pieces * 3 / 4 + 1));
    dama_request request = { seed, .limits = &(dama_limits){ .nodes = PLAY_NODES } };
    dama_move last_shot[2] = { 0 };
    dama_line line = { 0 };

    for (size_t ply = 0; ply < LONGEST_GAME && abs(trusted(game, line.score)) < DECIDED &&
                         !m->analyst.failed && dama_game_outcome(game).result == DAMA_ONGOING;
         ply++) {
        if (dama_set_count(dama_occupied(&dama_game_turn(game)->position)) <= few_enough &&
            allows_puzzle(m, game, last_shot, p))
            return true;
        m->analyst.failed |= !dama_engine_search(player, game, &request, &line, m->analyst.err) ||
                             !dama_game_play(game, &line.moves[0], m->analyst.err);
    }
    return false;
}
