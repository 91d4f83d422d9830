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
        { "no pieces wins", "antidraughts", DAMA_STANDARD, "W:W:B28", DAMA_WHITE_WINS,
          DAMA_NO_PIECES },
        { "no move wins", "antidraughts", DAMA_STANDARD, "B:WK50:B45", DAMA_BLACK_WINS,
          DAMA_NO_MOVES },
        { "the first king wins", "breakthrough", DAMA_STANDARD, "B:WK3:B20,21", DAMA_WHITE_WINS,
          DAMA_KING_CROWNED },
        { "no move loses", "breakthrough", DAMA_STANDARD, "W:W36:B31,27", DAMA_BLACK_WINS,
          DAMA_NO_MOVES },
        { "no count runs", "breakthrough", DAMA_STANDARD, "W:W36:B1", DAMA_ONGOING,
          DAMA_NO_REASON },
        { "no count runs", "antidraughts", DAMA_STANDARD, "W:WK47:BK3", DAMA_ONGOING,
          DAMA_NO_REASON },
        { "no count runs", "frisian", DAMA_STANDARD, "W:WK47,36:BK3", DAMA_ONGOING,
          DAMA_NO_REASON },
        { "one piece each plays on", "armenian", DAMA_TOURNAMENT, "W:WKa1:Bh6", DAMA_ONGOING,
          DAMA_NO_ADVANCE },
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
        { "40 moves", "english", DAMA_STANDARD, "W:WK29,K30:BK3,K4", 0, NULL, 80,
          DAMA_NO_PROGRESS },
        { "40 moves", "italian", DAMA_STANDARD, "W:WK31,K32:BK1,K2", 0, NULL, 80,
          DAMA_NO_PROGRESS },
        { "15 moves of kings", "russian", DAMA_STANDARD, "W:WKc1,Ke1:BKb8,Kd8", 0, NULL, 30,
          DAMA_NO_PROGRESS },
        { "15 moves of kings", "brazilian", DAMA_STANDARD, "W:WKc1,Ke1:BKb8,Kd8", 0, NULL, 30,
          DAMA_NO_PROGRESS },
        { "three kings against one, whatever the men do", "russian", DAMA_STANDARD,
          "W:WKc1,Ke1,Kg1,h2:BKd8", 10, "man", 19, DAMA_NO_CHANGE },
        { "two against a lone king", "russian", DAMA_STANDARD, "W:WKc1,h2:BKd8", 0, NULL, 10,
          DAMA_ENDING_LIMIT },
        { "30 moves", "pool", DAMA_STANDARD, "W:WK30,K31:BK1,K2", 0, NULL, 60, DAMA_NO_PROGRESS },
        { "three kings against one", "pool", DAMA_STANDARD, "W:WK30,K31,K32:BK2", 0, NULL, 26,
          DAMA_ENDING_LIMIT },
        { "20 moves, whatever the men do", "spanish", DAMA_STANDARD, "W:WK2,K3,5:BK30,K31", 10,
          "man", 29, DAMA_NO_CHANGE },
        { "15 moves", "czech", DAMA_STANDARD, "W:WKc1,Ke1:BKb8,Kd8", 0, NULL, 30,
          DAMA_NO_PROGRESS },
        { "40 moves", "thai", DAMA_STANDARD, "W:WK2,K3:BK30,K31", 0, NULL, 80, DAMA_NO_ADVANCE },
        { "a sideways step restarts nothing", "armenian", DAMA_STANDARD,
          "W:WKa1,Kb1,e2,f2:BKg8,Kf8,d7,c7", 2, "sideways", 77, DAMA_NO_ADVANCE },
        { "a forward one does", "armenian", DAMA_STANDARD, "W:WKa1,Kb1,e2,f2:BKg8,Kf8,d7,c7", 2,
          "man", 80, DAMA_NO_ADVANCE },
        { "three kings against one", "canadian", DAMA_STANDARD, "W:WK68,K69,K70:BK3", 0, NULL, 32,
          DAMA_ENDING_LIMIT },
        { "two kings against one", "frisian", DAMA_STANDARD, "W:WK47,K50:BK3", 0, NULL, 14,
          DAMA_ENDING_LIMIT },
        { "king against king", "frysk", DAMA_STANDARD, "W:WK47:BK3", 0, NULL, 4,
          DAMA_ENDING_LIMIT },
        { "a lone king has no limit of its own", "killer", DAMA_STANDARD, "W:WK47,K48:BK3", 0, NULL,
          50, DAMA_NO_PROGRESS },
        { "25 moves", "dameo", DAMA_STANDARD, "W:WKa1,Kb1:BKg8,Kf8", 0, NULL, 50,
          DAMA_NO_PROGRESS },
        { "king against king", "dameo", DAMA_STANDARD, "W:WKa1:BKg8", 0, NULL, 4,
          DAMA_ENDING_LIMIT },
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
        { "english", "W:WK29:BK4", "29-25 4-8 25-29 8-4", 3, 3 },
        { "italian", "W:WK32:BK1", "32-28 1-5 28-32 5-1", 4, 4 },
        { "spanish", "W:WK2:BK31", "2-6 31-28 6-2 28-31", 3, 3 },
        { "pool", "W:WK30:BK2", "30-26 2-7 26-30 7-2", 3, 3 },
        { "thai", "W:WK3:BK31", "3-7 31-26 7-3 26-31", 3, 3 },
        { "russian", "W:WKc1,Kg1:BKd8,Kb8", "c1-d2 d8-e7 d2-c1 e7-d8", 3, 3 },
        { "brazilian", "W:WKc1,Kg1:BKd8,Kb8", "c1-d2 d8-e7 d2-c1 e7-d8", 3, 3 },
        { "czech", "W:WKc1,Kg1:BKd8,Kb8", "c1-d2 d8-e7 d2-c1 e7-d8", 3, 3 },
        { "canadian", "W:WK68:BK3", "68-62 3-9 62-68 9-3", 3, 3 },
        { "killer", "W:WK47,K48,K49,K50:BK4", "47-42 4-9 42-47 9-4", 3, 3 },
        { "antidraughts", "W:WK47,K48,K49,K50:BK4", "47-42 4-9 42-47 9-4", 3, 3 },
        { "frisian", "W:WK47,K46,K50:BK3", "47-41 3-8 41-47 8-3", 0, 0 },
        { "armenian", "W:Wa2,h2:Ba7,h7", "a2-b2 a7-b7 b2-a2 b7-a7", 3, 3 },
        { "dameo", "W:WKa1,b3:BKh8", "a1-a2 h8-h7 a2-a1 h7-h8", 3, 3 },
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

/* For limits that depend on where the pieces stand, or that another count would reach first. */
Test(endings, by_a_count_that_a_hook_limits)
{
    static const struct {
        const char *rule, *variant, *fen;
        int count, plies; /* which count, and its limit here or 0 */
    } rows[] = {
        { "four or five pieces", "russian", "W:WKc1,e1,g1:BKd8,b8", 1, 60 },
        { "six or seven", "russian", "W:WKc1,e1,g1,h2:BKd8,b8,f8", 1, 120 },
        { "eight", "russian", "W:WKc1,e1,g1,h2:BKd8,b8,f8,h8", 1, 0 },
        { "only one side has a king", "russian", "W:WKc1,e1,g1:Bd8,b8", 1, 0 },
        { "a lone king on the long diagonal", "russian", "W:WKc1,e1,g1:BKh8", 2, 10 },
        { "and off it", "russian", "W:WKc1,e1,g1:BKd8", 2, 0 },
        { "three kings that hold the long diagonal", "spanish", "W:WK1,K2,K3:BK30", 1, 24 },
        { "and three that do not", "spanish", "W:WK2,K3,K4:BK32", 1, 0 },
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const dama_variant *variant = variant_named(rows[i].variant);
        dama_position position = position_of(variant, rows[i].fen);
        dama_draw_state draw = { 0 };
        draw.counts[rows[i].count] = (uint16_t)(rows[i].plies ? rows[i].plies - 1 : 1000);
        cr_expect_eq(variant->outcome(variant, DAMA_STANDARD, &position, draw, true).result,
                     DAMA_ONGOING, "%s", rows[i].rule);
        draw.counts[rows[i].count]++;
        cr_expect_eq(variant->outcome(variant, DAMA_STANDARD, &position, draw, true).result,
                     rows[i].plies ? DAMA_DRAW : DAMA_ONGOING, "%s", rows[i].rule);
    }
}
