/* Offers, and claims. */
#include "transcript.h"

#include "shared/session/draws.h"

TestSuite(session_draws, .timeout = 120);

#define SHUFFLE "a3-b3 h6-g6 b3-a3 g6-h6"

Test(session_draws, offers)
{
    static const transcript rows[] = {
        { "the computer plays on at the start", "draw | wait | result=ongoing | count.message=1" },
        { "and when ahead", "draw | wait | result=ongoing", .flags.fen = "W:W46:B1-10" },
        { "it accepts when behind", "draw | wait | result=draw", .flags.fen = "W:W41-50:B1,2" },
        { "in a dead ending", "draw | wait | result=draw", .flags.fen = "W:WK47:BK4" },
        { "and in a repeated position",
          SHUFFLE " | opponent computer | draw | wait | reason=agreement",
          .flags.variant = "turkish", .flags.opponent = "friend",
          .flags.fen = "W:Wa3,c2,d2,e2:Bh6,d7,e7,f7" },
        { "it offers in a dead ending, and does not nag",
          "level hard | 47-42 | wait | offer=true | decline | !accept | 42-47 | wait | "
          "result=ongoing | count.offer=1",
          .flags.fen = "W:WK47:BK4" },
        { "an offer in mid-thought does not cost it its move", "32-28 | draw | wait | ply=2" },
        { "a friend accepts or plays on",
          "draw | offer=true | 32-28 | !accept | draw | accept | reason=agreement | undo | "
          "result=ongoing | ply=1",
          .flags.opponent = "friend" },
    };
    play_transcripts(rows, COUNT_OF(rows));
}

Test(session_draws, a_third_repetition)
{
    static const transcript rows[] = {
        { "lets a player claim, and ends nothing by itself",
          SHUFFLE " | !claim | " SHUFFLE " | result=ongoing | rules=standard | claim | "
                  "result=draw | reason=repetition | undo | result=ongoing | draw | "
                  "reason=repetition",
          .flags.variant = "turkish", .flags.opponent = "friend",
          .flags.fen = "W:Wa3,c2,d2,e2:Bh6,d7,e7,f7" },
        { "is saved as the reason",
          SHUFFLE " | " SHUFFLE " | claim | save a.pdn | wait | new | open a.pdn | wait | "
                  "result=draw | reason=repetition",
          .flags.variant = "turkish", .flags.opponent = "friend",
          .flags.fen = "W:Wa3,c2,d2,e2:Bh6,d7,e7,f7" },
    };
    play_transcripts(rows, COUNT_OF(rows));
}

Test(session_draws, the_computer_offers_rather_than_shuffle_on)
{
    const dama_variant *variant = variant_named("turkish");
    dama_game *game = game_of(variant, DAMA_STANDARD, "W:Wa3,c2,d2,e2:Bh6,d7,e7,f7");
    draws declined = { .next_offer = 100 };
    play_moves(game, SHUFFLE);
    cr_expect_not(draws_computer_offers(&declined, game, 0, DAMA_UNSOLVED));
    play_moves(game, SHUFFLE);
    for (int score = -300; score <= 300; score += 300)
        cr_expect(draws_computer_offers(&declined, game, score, DAMA_UNSOLVED), "at %d", score);
}
