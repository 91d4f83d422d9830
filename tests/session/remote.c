/* A game with a friend elsewhere, as the guest's session or a watcher's hears it. */
#include "transcript.h"

#define NEW \
    "{'action':'hear','seat':0,'time':1000,'says':{'action':'new','side':'white','seconds':60}}"
#define GUEST "{'action':'join','seat':1,'time':1000} | " NEW
#define WATCHER "{'action':'join','time':1000} | " NEW
#define SAYS(seat, seconds, what, argument)                                         \
    "{'action':'hear','seat':" #seat ",'time':" #seconds ",'says':{'action':'" what \
    "','argument':'" argument "'}}"

TestSuite(session_remote, .timeout = 120);

Test(session_remote, both_sessions_follow_the_relay)
{
    static const transcript
        rows[] = {
            { "a move is only said, and is played once it is heard",
              GUEST " | !19-23 | " SAYS(
                  0, 1001,
                  "move", "32-28") " | actions~tap | 19-23 | ply=1 | event.say.says.argument=19-23 "
                                   "| " SAYS(1, 1002, "move", "19-23") " | ply=2 | side=black | "
                                                                       "opponent=remote | kept=0" },
            { "what the rules or the turn forbid is passed over", GUEST
              " | " SAYS(1, 1001, "move", "32-28") " | " SAYS(0, 1001, "move", "32-23") " | " SAYS(
                  0, 1001, "claim",
                  "") " | " SAYS(0, 1001, "accept",
                                 "") " | " SAYS(0, 1001, "rematch",
                                                "") " | " SAYS(0, 1001, "new",
                                                               "") " | ply=0 | result=ongoing | "
                                                                   "offer= | count.started=2" },
            { "no help is given until the game is over", GUEST
              " | " SAYS(0, 1001, "move", "32-28") " | !hint | !analyse | !try | !swap | !cut "
                                                   "| " SAYS(0, 1002, "resign",
                                                             "") " | result=black | kept=1 | "
                                                                 "review | !swap" },
            { "a move arrives while an earlier one is in view",
              GUEST " | " SAYS(0, 1001, "move", "32-28") " | first | !32-28 | " SAYS(
                  1, 1002, "move", "19-23") " | moves=1. 32-28 19-23" },
            { "a draw needs both",
              GUEST " | " SAYS(0, 1001, "draw", "") " | offer=true | " SAYS(
                  0, 1001, "accept",
                  "") " | result=ongoing | " SAYS(1, 1002, "decline",
                                                  "") " | offer= | " SAYS(1, 1003, "draw",
                                                                          "") " | offer= | !draw "
                                                                              "| " SAYS(0, 1004,
                                                                                        "accept",
                                                                                        "") " | "
                                                                                            "reason"
                                                                                            "=agree"
                                                                                            "men"
                                                                                            "t" },
            { "so does a take-back, and a move declines",
              GUEST " | " SAYS(0, 1001, "move", "32-28") " | " SAYS(0, 1002, "undo", "") " | " SAYS(
                  1, 1003, "move",
                  "19-23") " | " SAYS(1, 1004, "accept",
                                      "") " | ply=2 | " SAYS(0, 1005, "undo",
                                                             "") " | " SAYS(1, 1006, "accept",
                                                                            "") " | ply=0 | "
                                                                                "pdn~19-23" },
            { "a rematch changes the sides",
              GUEST " | " SAYS(0, 1001, "resign", "") " | rematch | " SAYS(
                  1, 1002,
                  "rematch", "") " | " SAYS(0, 1003, "rematch",
                                            "") " | result=ongoing | side=white | seconds=60 "
                                                "| " SAYS(1, 1004, "move",
                                                          "32-28") " | ply=1" },
            { "the clocks go by the relay's time",
              GUEST " | " SAYS(0, 1000, "move", "32-28") " | +10 | " SAYS(
                  1, 1009, "move", "19-23") " | strips.1.clock=0:51 | first | +58 | count.say= | "
                                            "+1 | event.say.says.action=flag | result=ongoing "
                                            "| " SAYS(1,
                                                      1068.5, "flag", "") " | result=ongoing "
                                                                          "| " SAYS(0, 1069, "move",
                                                                                    "28x19") " | "
                                                                                             "resul"
                                                                                             "t="
                                                                                             "black"
                                                                                             " | "
                                                                                             "reaso"
                                                                                             "n="
                                                                                             "out-"
                                                                                             "of-"
                                                                                             "tim"
                                                                                             "e" },
            { "a third visitor only watches",
              WATCHER " | !32-28 | !resign | !draw | " SAYS(
                  0, 1001, "draw", "") " | offer= | watching=true | " SAYS(0, 1002, "move",
                                                                           "32-28") " | ply=1" },
            { "another game leaves the room",
              GUEST " | new white | opponent=computer | !" SAYS(0, 1001, "move",
                                                          "32-28") " | 32-28 | wait | ply=2" },
        };
    play_transcripts(rows, COUNT_OF(rows));
}
