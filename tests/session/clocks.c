/* The clocks. */
#include "transcript.h"

TestSuite(session_clocks, .timeout = 120);

#define TIMED "{'action':'new','seconds':60,'increment':2}"

Test(session_clocks, they_follow_the_game)
{
    static const transcript rows[] = {
        { "they start with the first move, and add the increment",
          TIMED " | +500 | 32-28 | +10 | strips.1.clock=1:02 | strips.0.clock=0:50 | "
                "18-23 | +5 | strips.1.clock=0:57 | strips.0.clock=0:52",
          .flags.opponent = "friend" },
        { "looking back stops them, and undo gives the time back",
          TIMED " | 32-28 | +10 | 18-23 | +5 | back | +500 | last | strips.1.clock=0:57 | "
                "undo | 17-21 | strips.0.clock=1:02",
          .flags.opponent = "friend" },
        { "they stop in a variation",
          TIMED " | 32-28 | +10 | try 18-23 37-32 | +500 | strips.0.clock=0:50 | return | "
                "+5 | strips.0.clock=0:45",
          .flags.opponent = "friend" },
        { "running out loses, and can be taken back",
          TIMED " | 32-28 | +59 | result=ongoing | +1 | result=white | reason=out-of-time | "
                "!18-23 | undo | result=ongoing | strips.0.clock=1:00",
          .flags.opponent = "friend" },
        { "the computer thinks only as long as it can afford",
          "{'action':'new','level':'endless','seconds':1} | 32-28 | wait | ply=2" },
        { "they come back for every move",
          TIMED " | 32-28 | +10.5 | 18-23 | +7 | restart | increment=2 | "
                "strips.1.clock=0:55 | autosave= | pdn~[%clk 0:00:51.500] | undo | "
                "strips.1.clock=1:02 | strips.0.clock=1:00",
          .flags.opponent = "friend" },
        { "a time that makes no sense is refused",
          "!{'action':'new','seconds':-1} | !{'action':'new','seconds':99999999999}" },
    };
    play_transcripts(rows, COUNT_OF(rows));
}
