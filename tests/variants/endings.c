/* How games end, with each draw rule tried one ply either side of its limit. */
#include "support/testing.h"

TestSuite(endings, .timeout = 120);

Test(endings, by_the_position_alone)
{
    static const struct {
        const char *rule, *variant;
        dama_rule_set rule_set;
        const char *fen;
        dama_result result;
        dama_reason reason;
    } rows[] = {
        { "no pieces", "international", DAMA_STANDARD, "B:W28:B", DAMA_WHITE_WINS, DAMA_NO_PIECES },
        { "no move", "international", DAMA_STANDARD, "B:WK50:B45", DAMA_WHITE_WINS, DAMA_NO_MOVES },
        { "an empty side that is not to move", "international", DAMA_STANDARD, "B:W:B28",
          DAMA_BLACK_WINS, DAMA_NO_PIECES },
        { "no pieces", "turkish", DAMA_STANDARD, "W:W:Ba5", DAMA_BLACK_WINS, DAMA_NO_PIECES },
        { "no move", "turkish", DAMA_STANDARD, "W:Wa2:Bb2,c2,a3,a4", DAMA_BLACK_WINS,
          DAMA_NO_MOVES },
        { "one piece each plays on", "turkish", DAMA_STANDARD, "W:WKa1:Bh6", DAMA_ONGOING,
          DAMA_NO_PROGRESS },
        { "one piece each", "turkish", DAMA_TOURNAMENT, "W:WKa1:Bh6", DAMA_DRAW,
          DAMA_DEAD_MATERIAL },
        { "unless one can be taken", "turkish", DAMA_TOURNAMENT, "W:WKh8:BKh6", DAMA_ONGOING,
          DAMA_NO_PROGRESS },
        { "two against one", "turkish", DAMA_TOURNAMENT, "W:WKa1,b2:Bh6", DAMA_ONGOING,
          DAMA_NO_PROGRESS },
        { "the last piece taken is no draw", "turkish", DAMA_TOURNAMENT, "B:WKh5,a2:B",
          DAMA_WHITE_WINS, DAMA_NO_PIECES },
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        dama_outcome got = dama_game_outcome(
            game_of(variant_named(rows[i].variant), rows[i].rule_set, rows[i].fen));
        cr_expect(got.result == rows[i].result && got.reason == rows[i].reason,
                  "%s: %s: got %d, %d", rows[i].variant, rows[i].rule, got.result, got.reason);
    }
}

/* Plays king moves that capture nothing, offer nothing and repeat nothing. */
static bool wander(dama_game *game, size_t plies)
{
    size_t ply = dama_game_ply(game), count = dama_game_turn(game)->legal.count;
    if (dama_game_at(game, ply)->draw.repeats || !count ||
        dama_set_any(dama_game_turn(game)->legal.moves[0].captured))
        return false;
    for (size_t i = 0; plies && i < count; i++) {
        dama_move move = dama_game_turn(game)->legal.moves[(i + ply * 7) % count];
        if (!dama_set_has(dama_game_turn(game)->position.kings, move.from))
            continue;
        if (dama_game_play(game, &move, NULL) && wander(game, plies - 1))
            return true;
        cr_assert(dama_game_seek(game, ply));
    }
    return plies == 0;
}

static bool is_of_kind(const dama_turn *turn, const dama_move *move, const char *kind)
{
    const dama_square *square = turn->variant->topology->square;
    bool by_man = !dama_set_has(turn->position.kings, move->from);
    if (strcmp(kind, "capture") == 0)
        return !by_man;
    if (strcmp(kind, "crowning") == 0)
        return move->crowns;
    return by_man &&
           (strcmp(kind, "sideways") == 0) == (square[move->from].y == square[move->to].y);
}

/* Plays one move of that kind. A capture takes two plies, since a piece is offered first. */
static bool interrupt(dama_game *game, const char *kind)
{
    size_t ply = dama_game_ply(game);
    for (size_t i = 0; i < dama_game_turn(game)->legal.count; i++) {
        dama_move move = dama_game_turn(game)->legal.moves[i];
        if (!is_of_kind(dama_game_turn(game), &move, kind))
            continue;
        cr_assert(dama_game_play(game, &move, NULL));
        dama_move reply = dama_game_turn(game)->legal.moves[0];
        bool taken = strcmp(kind, "capture") != 0 ||
                     (dama_set_count(reply.captured) == 1 && dama_game_play(game, &reply, NULL));
        if (taken && wander(game, 0))
            return true;
        cr_assert(dama_game_seek(game, ply));
    }
    return false;
}

Test(endings, by_a_count)
{
    static const struct {
        const char *rule, *variant;
        dama_rule_set rule_set;
        const char *fen;
        size_t before;       /* plies of wandering, */
        const char *between; /* then a move of this kind, if any, */
        size_t after;        /* then the plies that bring the draw */
        dama_reason reason;
    } rows[] = {
        { "25 moves", "international", DAMA_STANDARD, "W:WK47,K48,45:BK3,K4,6", 0, NULL, 50,
          DAMA_NO_PROGRESS },
        { "a man restarts them", "international", DAMA_STANDARD, "W:WK47,K48,45:BK3,K4,6", 48,
          "man", 50, DAMA_NO_PROGRESS },
        { "so does a capture", "international", DAMA_STANDARD, "W:WK47,K48,45:BK3,K4,K2,6", 10,
          "capture", 50, DAMA_NO_PROGRESS },
        { "a lone king has no limit of its own", "international", DAMA_STANDARD, "W:WK47:BK3", 0,
          NULL, 50, DAMA_NO_PROGRESS },
        { "25 moves", "international", DAMA_TOURNAMENT, "W:WK47,K48,45:BK3,K4,6", 0, NULL, 50,
          DAMA_NO_PROGRESS },
        { "four against a lone king", "international", DAMA_TOURNAMENT, "W:WK47,K48,K49,45:BK3", 0,
          NULL, 50, DAMA_NO_PROGRESS },
        { "three kings against one", "international", DAMA_TOURNAMENT, "W:WK47,K48,K49:BK3", 0,
          NULL, 32, DAMA_ENDING_LIMIT },
        { "a man does not restart that", "international", DAMA_TOURNAMENT, "W:WK47,36,45:BK3", 10,
          "man", 21, DAMA_ENDING_LIMIT },
        { "nor does crowning", "international", DAMA_TOURNAMENT, "W:WK47,6,45:BK3", 10, "crowning",
          21, DAMA_ENDING_LIMIT },
        { "it starts after the first king", "international", DAMA_TOURNAMENT, "W:W6,36,45:BK3", 0,
          "crowning", 32, DAMA_ENDING_LIMIT },
        { "two against one", "international", DAMA_TOURNAMENT, "B:WK47:BK3,6", 0, NULL, 10,
          DAMA_ENDING_LIMIT },
        { "one against one", "international", DAMA_TOURNAMENT, "W:WK47:BK3", 0, NULL, 10,
          DAMA_ENDING_LIMIT },
        { "an early capture leaves five moves", "international", DAMA_TOURNAMENT,
          "W:WK47,K48,K49:BK3", 4, "capture", 10, DAMA_ENDING_LIMIT },
        { "a late one leaves what remains of sixteen", "international", DAMA_TOURNAMENT,
          "W:WK47,K48,K49:BK3", 26, "capture", 4, DAMA_ENDING_LIMIT },
        { "40 moves", "turkish", DAMA_STANDARD, "W:WKa1,Kb1,e2:BKg8,Kf8,d7", 0, NULL, 80,
          DAMA_NO_PROGRESS },
        { "a man restarts them, even sideways", "turkish", DAMA_STANDARD,
          "W:WKa1,Kb1,e2:BKg8,Kf8,d7", 78, "sideways", 80, DAMA_NO_PROGRESS },
        { "so does a capture", "turkish", DAMA_STANDARD, "W:WKa1,Kb1,Kc1:BKg8,Kf8,Ke8", 10,
          "capture", 80, DAMA_NO_PROGRESS },
        { "40 moves", "turkish", DAMA_TOURNAMENT, "W:WKa1,Kb1,e2:BKg8,Kf8,d7", 0, NULL, 80,
          DAMA_NO_PROGRESS },
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        dama_game *game = game_of(variant_named(rows[i].variant), rows[i].rule_set, rows[i].fen);
        cr_assert(wander(game, rows[i].before) &&
                      (!rows[i].between || interrupt(game, rows[i].between)) &&
                      wander(game, rows[i].after),
                  "%s: %s: no such game", rows[i].variant, rows[i].rule);
        dama_outcome last = dama_game_outcome(game);
        cr_expect(last.result == DAMA_DRAW && last.reason == rows[i].reason, "%s: %s: got %d, %d",
                  rows[i].variant, rows[i].rule, last.result, last.reason);
        for (size_t ply = dama_game_ply(game); ply-- > 0;) {
            cr_assert(dama_game_seek(game, ply));
            cr_expect_eq(dama_game_outcome(game).result, DAMA_ONGOING, "%s: %s: over at ply %zu",
                         rows[i].variant, rows[i].rule, ply);
        }
    }
}

Test(endings, by_repetition)
{
    static const struct {
        const char *variant, *fen, *round;
        int standard, tournament; /* the occurrence that draws, or 0 */
    } rows[] = {
        { "international", "W:WK47,45:BK4,6", "47-42 4-9 42-47 9-4", 0, 3 },
        { "turkish", "W:Wa2,h2:Ba7,h7", "a2-b2 a7-b7 b2-a2 b7-a7", 0, 3 },
    };
    for (size_t i = 0; i < 2 * COUNT_OF(rows); i++) {
        dama_rule_set rule_set = (dama_rule_set)(i % 2);
        int limit = rule_set == DAMA_STANDARD ? rows[i / 2].standard : rows[i / 2].tournament;
        dama_game *game = game_of(variant_named(rows[i / 2].variant), rule_set, rows[i / 2].fen);
        for (int stood = 1; stood < (limit ? limit : 5); stood++)
            play_moves(game, rows[i / 2].round);

        dama_outcome outcome = dama_game_outcome(game);
        cr_expect_eq(outcome.result == DAMA_DRAW && outcome.reason == DAMA_REPETITION, limit > 0,
                     "%s", rows[i / 2].variant);
        cr_assert(dama_game_seek(game, dama_game_ply(game) - 1));
        cr_expect_eq(dama_game_outcome(game).result, DAMA_ONGOING, "%s", rows[i / 2].variant);
    }
}

Test(endings, a_win_comes_before_a_draw)
{
    const dama_variant *variant = variant_named("international");
    dama_position blocked = position_of(variant, "B:WK50:B45");
    dama_draw_state run_out = { { 50 }, .repeats = 2 };
    cr_expect_eq(variant->outcome(variant, DAMA_TOURNAMENT, &blocked, run_out, false).result,
                 DAMA_WHITE_WINS);
}
