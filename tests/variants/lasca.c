/* Lasca against a plain generator that keeps each column as a string, top first. */
#include "support/random.h"
#include "support/testing.h"

#include <dama/private/turn.h>

#include <ctype.h>

TestSuite(lasca, .timeout = 120);

enum {
    SIDE = 7,
    MOST_MOVES = 64
};

typedef struct board {
    char at[SIDE][SIDE][24];
} board;

typedef struct results {
    board boards[MOST_MOVES];
    size_t count;
} results;

static board board_of(const dama_variant *variant, const dama_position *position)
{
    board b = { 0 };
    for (dama_set cells = dama_occupied(position); dama_set_any(cells);) {
        int cell = dama_set_pop(&cells);
        const dama_square *square = &variant->topology->square[cell];
        char *column = b.at[square->y][square->x];
        dama_piece under[DAMA_MAX_BURIED];
        *column = "wbWB"[dama_set_has(position->pieces[DAMA_BLACK], cell) +
                         2 * dama_set_has(position->kings, cell)];
        for (size_t i = variant->buried(variant, position, cell, under); i > 0; i--)
            column[i] = "wbWB"[under[i - 1]];
    }
    return b;
}

static bool is_among(const results *all, const board *b)
{
    for (size_t i = 0; i < all->count; i++)
        if (memcmp(&all->boards[i], b, sizeof *b) == 0)
            return true;
    return false;
}

/* Adds the results of one column's steps, or of its captures. `jumped` has a bit for each square.
 */
static bool go(results *all, const board *b, int x, int y, bool jumps, uint64_t jumped)
{
    char top = *b->at[y][x];
    int forward = tolower(top) == 'w' ? 1 : -1, reach = jumps ? 2 : 1;
    bool went = false;
    for (int way = 0; way < (isupper(top) ? 4 : 2); way++) {
        int dx = way % 2 ? 1 : -1, dy = way < 2 ? forward : -forward, tx = x + reach * dx,
            ty = y + reach * dy;
        if (tx < 0 || tx >= SIDE || ty < 0 || ty >= SIDE || *b->at[ty][tx])
            continue;
        board next = *b;
        char *over = next.at[y + dy][x + dx], *column = next.at[ty][tx];
        uint64_t bit = UINT64_C(1) << ((y + dy) * SIDE + x + dx);
        if (jumps && (!*over || tolower(*over) == tolower(top) || jumped & bit))
            continue;
        memcpy(column, b->at[y][x], sizeof b->at[y][x]);
        memset(next.at[y][x], 0, sizeof b->at[y][x]);
        if (jumps) {
            column[strlen(column)] = *over;
            memmove(over, over + 1, strlen(over));
        }
        bool crowns = islower(top) && ty == (forward > 0 ? SIDE - 1 : 0);
        *column = (char)(crowns ? toupper(top) : top);
        if ((!jumps || crowns || !go(all, &next, tx, ty, true, jumped | bit)) &&
            !is_among(all, &next))
            all->boards[all->count++] = next;
        went = true;
    }
    return went;
}

static void compare(const dama_turn *turn)
{
    const dama_variant *variant = turn->variant;
    board b = board_of(variant, &turn->position);
    static results expected, got;
    expected.count = got.count = 0;
    for (int jumps = 1; jumps >= 0 && !expected.count; jumps--)
        for (int i = 0; i < SIDE * SIDE; i++)
            if (tolower(*b.at[i / SIDE][i % SIDE]) == "wb"[turn->position.turn])
                go(&expected, &b, i % SIDE, i / SIDE, jumps, 0);

    bool same = true;
    for (size_t i = 0; i < turn->legal.count; i++) {
        dama_position after = dama_play(variant, &turn->position, &turn->legal.moves[i]);
        board result = board_of(variant, &after);
        same = same && is_among(&expected, &result);
        if (!is_among(&got, &result))
            got.boards[got.count++] = result;
    }
    if (!same || got.count != expected.count)
        cr_assert_fail("they differ in %s", dama_fen_write(variant, &turn->position).text);
}

Test(lasca, agrees_with_the_plain_generator_in_random_games)
{
    const dama_variant *variant = variant_named("lasca");
    uint64_t random = 2026;
    dama_turn turn = { 0 };
    size_t stacked = 0;
    for (int game = 0; game < 150; game++) {
        dama_turn_set(&turn, variant, &variant->start);
        for (int ply = 0; ply < 150 && turn.legal.count; ply++) {
            compare(&turn);
            stacked += turn.position.word != 0;
            dama_turn_play(&turn, &turn.legal.moves[random_below(&random, turn.legal.count)]);
        }
    }
    cr_expect_gt(stacked, 5000);
    dama_turn_free(&turn);
}

Test(lasca, the_way_round_a_ring_decides_the_order_of_the_prisoners)
{
    const dama_variant *variant = variant_named("lasca");
    dama_game *game = game_of(variant, DAMA_STANDARD, "W:WK6:BK9,10,16,17:S10=w");
    compare(dama_game_turn(game));
    cr_assert_eq(dama_game_turn(game)->legal.count, 2);
    play_moves(game, "6x12x20x14x6");
    cr_expect_str_eq(fen_of(game).text, "B:WK6,10:B:S6=Bbbb");
    dama_game_seek(game, 0);
    play_moves(game, "6x14x20x12x6");
    cr_expect_str_eq(fen_of(game).text, "B:WK6,10:B:S6=bbbB");
}

Test(lasca, a_fen_with_impossible_columns_is_refused)
{
    static const char *const fens[] = { "W:W1:B25:S2=b", "W:W1:B25:S1=b,1=w", "W:W1:B25:S1=x",
                                        "W:W1:B25:X", "W:W1:B25:S1=bbbbbbbbbbbb,25=wwwwwwwwwwww" };
    for (size_t i = 0; i < COUNT_OF(fens); i++)
        cr_expect_not(dama_fen_read(variant_named("lasca"), fens[i], &(dama_position){ 0 }, NULL),
                      "%s", fens[i]);
}
