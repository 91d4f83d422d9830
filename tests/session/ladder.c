/* The ladder: an even opponent, which games are rated, odds, and the pause before a move. */
#include "transcript.h"

TestSuite(session_ladder, .timeout = 120);

#define LOSE "32-28 | wait | resign"
#define RESULTS "progress | reply.answer.results."
#define UNRATED RESULTS "0="
#define PACED "{'action':'start','paced':true}"

Test(session_ladder, auto_follows_the_rating)
{
    static const transcript rows[] = {
        { "a newcomer starts low, and a loss leads lower",
          "level=auto | strips.0.level=level 6 | " LOSE " | said~level 3 | " RESULTS
          "0.level=6.0 | reply.answer.results.0.score=0.0 | new | level=auto | "
          "strips.0.level=level 3",
          .flags.level = "auto" },
        { "each variant and each player has a rating of their own",
          LOSE " | new turkish | strips.0.level=level 6 | new international | player Ann | "
               "strips.0.level=level 6 | player  player | strips.0.level=level 3 | !player",
          .flags.level = "auto" },
        { "a resumed game keeps its opponent, and counts once",
          "32-28 | wait | restart | level=auto | rated=true | resign | undo | resign | " RESULTS
          "0.level=6.0 | reply.answer.results.1=",
          .flags.level = "auto" },
        { "a level that was chosen counts too", "new 12 | " LOSE " | " RESULTS "0.level=12.0" },
        { "results wait while the disk is full",
          "disk full | " LOSE " | event.warning.text~disk is full | disk free | "
          "progress | restart | " RESULTS "0.score=0.0",
          .flags.level = "auto" },
    };
    play_transcripts(rows, COUNT_OF(rows));
}

Test(session_ladder, only_a_fair_game_is_rated)
{
    static const transcript rows[] = {
        { "a hint", "hint | wait | rated= | " LOSE " | " UNRATED },
        { "the explorer", "explore book | rated= | " LOSE " | " UNRATED },
        { "a hint before a restart", "32-28 | wait | hint | wait | restart | resign | " UNRATED },
        { "an undo", "32-28 | wait | undo | " LOSE " | " UNRATED },
        { "analysis", "analyse on | analyse off | " LOSE " | " UNRATED },
        { "another level", "32-28 | wait | level 1 | resign | " UNRATED },
        { "another side", "32-28 | wait | swap | wait | resign | " UNRATED },
        { "odds", "new odds=1 | " LOSE " | " UNRATED },
        { "a position", "fen W:W32,50:B1,2 | " LOSE " | " UNRATED },
        { "a game from a file", "32-28 | wait | save a.pdn | wait | new | open a.pdn | wait | "
                                "resign | " UNRATED },
        { "but looking back is fair",
          "32-28 | wait | first | last | resign | " RESULTS "0.kind=game" },
    };
    play_transcripts(rows, COUNT_OF(rows));
}

Test(session_ladder, odds_take_men_from_the_front)
{
    static const transcript rows[] = {
        { "the computer's",
          "odds=2 | fen~B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,17,18,19 | "
          "cell.20.side= | cell.31.side=white | rematch | cell.19.side=black",
          .flags.odds = "2" },
        { "the player's", "new black odds=-1 | cell.16.side= | cell.20.side=black" },
        { "not a friend's", "new friend | cell.16.side=black", .flags.odds = "2" },
        { "a side keeps a man",
          "!new odds=20 | !new odds=-20 | !new odds=two | "
          "!{'action':'new','odds':1.5} | new odds=19 | new english | odds=0" },
    };
    play_transcripts(rows, COUNT_OF(rows));
}

Test(session_ladder, a_quick_level_pauses_only_for_a_person)
{
    static const transcript rows[] = {
        { "a moment", "32-28 | wait | ply=1 | thinking=true | busy=true | +1 | wait | ply=2",
          .start = PACED },
        { "unless it is hurried", "32-28 | hurry | wait | ply=2", .start = PACED },
        { "an undo ends it", "32-28 | undo | +1 | wait | ply=0 | busy=false", .start = PACED },
        { "none for a program", "32-28 | wait | ply=2" },
    };
    play_transcripts(rows, COUNT_OF(rows));
}
