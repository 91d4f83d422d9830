/* Who plays which side, and new games. */
#include "transcript.h"

TestSuite(session_seats, .timeout = 120);

#define MASTERS                                                                          \
    "file masters.pdn [GameType \"20\"] [Result \"2-0\"] 1. 32-28 19-23 2. 28x19 14x23 " \
    "3. 37-32 10-14 4. 41-37 5-10 | open masters.pdn | wait"

Test(session_seats, any_side_can_be_taken_at_any_position)
{
    static const transcript rows[] = {
        { "the opponent changes in mid-game",
          "32-28 | opponent computer | thinking=true | opponent friend | thinking=false | "
          "18-23",
          .flags.opponent = "friend" },
        { "the computer takes over a turn that a friend took back",
          "32-28 19-23 | undo | opponent computer | wait | ply=2 | count.moved=3",
          .flags.opponent = "friend" },
        { "swapping gives the computer the side to move",
          "swap | side=black | strips.1.side=black | wait | ply=1 | turn=black | swap | "
          "wait | ply=2 | side=white" },
        { "both sides can be taken",
          "32-28 | side both | thinking=false | 19-23 | !swap | !side green" },
        { "play goes on from an earlier position",
          "32-28 19-23 28x19 14x23 | first | forward | side white | wait | ply=2 | "
          "count.moved=5 | pdn~28x19 {[%undone]} 2... 14x23 {[%undone]})",
          .flags.opponent = "friend" },
        { "and from a variation",
          "32-28 | try 18-23 | side black | variation= | wait | ply=3 | "
          "moves~1. 32-28 18-23 2.",
          .flags.opponent = "friend" },
        { "the computer answers in an opened game",
          MASTERS " | back | back | opponent computer | side=white | 33-28 | wait | ply=8 | "
                  "variation= | pdn~41-37 5-10" },
        { "it moves at once for the side that it is given",
          MASTERS " | goto 3 | side white | wait | ply=4" },
        { "it plays on past a resignation, whose result is kept",
          MASTERS " | result=white | side black | result=ongoing | wait | ply=9 | "
                  "pdn~{2-0}" },
        { "so is a draw that was claimed",
          "47-42 1-6 42-47 6-1 47-42 1-6 42-47 6-1 | claim | back | side both | pdn~{1-1}",
          .flags.opponent = "friend", .flags.fen = "W:WK47:BK1" },
        { "taking a seat alone changes nothing in the file",
          MASTERS " | back | side black | side both | save | wait | "
                  "file.masters~[Result \"2-0\"] | file.masters~5-10 * | kept=0" },
    };
    play_transcripts(rows, COUNT_OF(rows));
}

Test(session_seats, new_games)
{
    static const transcript rows[] = {
        { "a rematch repeats a position that was set up",
          "32-28 | rematch | fen=W:W32:B1 | side=white | new | fen~W31,32",
          .flags.fen = "W:W32:B1" },
        { "a position comes with its seats",
          "{'action':'new','fen':'B:W32:B1','side':'black'} | thinking=false | "
          "{'action':'new','fen':'B:W32:B1','opponent':'friend'} | thinking=false | "
          "1-6 32-28" },
        { "a man on its crowning row is a fault",
          "!fen W:W4:B49 | reply.error~4 | {'action':'position','fen':'W:W4:B30'} | "
          "reply.answer.fault~4 | fen W:WK4:BK49" },
        { "a stored game that has one opens",
          "file a.pdn [GameType \"20\"] [FEN \"W:W4,32:B19\"] 1. 32-28 * | open a.pdn | wait | "
          "fen=B:W4,28:B19" },
        { "opening someone's game does not change who is played next",
          MASTERS " | opponent=friend | new | opponent=computer" },
        { "the editor's piece replaces another, and removes its like",
          "{'action':'position','fen':'W:W32:B19','square':'19','side':'white','king':true} | "
          "reply.answer.fen=W:WK19,32:B | reply.answer.fault!= | "
          "{'action':'position','fen':'W:W32,33:B19','square':'32','side':'white'} | "
          "reply.answer.fen=W:W33:B19 | reply.answer.fault= | "
          "{'action':'position','fen':'W:W32:B19','from':'19','square':'20','turn':'black'} | "
          "reply.answer.fen=B:W32:B20 | ply=0" },
    };
    play_transcripts(rows, COUNT_OF(rows));
}
