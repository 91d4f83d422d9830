/* A game with a friend elsewhere, as the guest's session or a watcher's hears it. A step such as
 * "@0 1001 move 32-28" is an entry of the relay's log: the seat, the time, and what was said. */
#include "transcript.h"

#include <stdio.h>
#include <string.h>

#define NEW                                                                                       \
    "{'action':'hear','seat':0,'time':1000,'says':{'action':'new','side':'white','seconds':60}} " \
    "| "
#define GUEST "{'action':'join','seat':1,'time':1000} | " NEW
#define WATCHER "{'action':'join','time':1000} | " NEW

TestSuite(session_remote, .timeout = 120);

static void play_with_entries(transcript row)
{
    char steps[4096];
    FILE *out = fmemopen(steps, sizeof steps, "w");
    for (const char *at = row.steps; *at; at++) {
        char seat = 0, time[16], what[16], move[16] = "";
        int length = 0;
        if (sscanf(at, "@%c %15s %15s%n %15[0-9x-]%n", &seat, time, what, &length, move, &length) <
            3) {
            fputc(*at, out);
            continue;
        }
        fprintf(out, "{'action':'hear','seat':%c,'time':%s,'says':{'action':'%s','argument':'%s'}}",
                seat, time, what, move);
        at += length - 1;
    }
    fclose(out);
    row.steps = steps;
    play_transcripts(&row, 1);
}

Test(session_remote, both_sessions_follow_the_relay)
{
    static const transcript rows[] = {
        { "a move is only said, and is played once it is heard",
          GUEST "!19-23 | @0 1001 move 32-28 | actions~tap | 19-23 | ply=1 | "
                "event.say.says.argument=19-23 | @1 1002 move 19-23 | ply=2 | side=black | "
                "opponent=remote | kept=0" },
        { "what the rules or the turn forbid is passed over",
          GUEST "@1 1001 move 32-28 | @0 1001 move 32-23 | @0 1001 claim | @0 1001 accept | "
                "@0 1001 rematch | @0 1001 new | ply=0 | result=ongoing | offer= | "
                "count.started=2" },
        { "no help is given until the game is over",
          GUEST "@0 1001 move 32-28 | !hint | !analyse | !try | !swap | !cut | @0 1002 resign | "
                "result=black | kept=1 | review | !swap" },
        { "a move arrives while an earlier one is in view",
          GUEST "@0 1001 move 32-28 | first | !32-28 | @1 1002 move 19-23 | moves=1. 32-28 19-23" },
        { "a draw needs both",
          GUEST "@0 1001 draw | offer=true | @0 1001 accept | result=ongoing | @1 1002 decline | "
                "offer= | @1 1003 draw | offer= | !draw | @0 1004 accept | reason=agreement" },
        { "so does a take-back, and a move declines",
          GUEST "@0 1001 move 32-28 | @0 1002 undo | @1 1003 move 19-23 | @1 1004 accept | ply=2 | "
                "@0 1005 undo | @1 1006 accept | ply=0" },
        { "neither player can step into moves that were taken back",
          GUEST "@0 1001 move 32-28 | @0 1002 undo | @1 1003 accept | actions!~forward | "
                "actions!~redo | @0 1004 move 31-26 | moves=1. 31-26" },
        { "a rematch changes the sides",
          GUEST "@0 1001 resign | rematch | @1 1002 rematch | status.detail~Waiting | "
                "@0 1003 rematch | result=ongoing | side=white | seconds=60 | @1 1004 move 32-28 | "
                "ply=1" },
        { "the result stays in sight while a rematch is offered",
          GUEST "@1 1001 resign | @0 1002 rematch | status.kind=offer | status.title~White" },
        { "the clocks wait until both have moved",
          GUEST "@0 1000 move 32-28 | +100 | @1 1100 move 19-23 | ply=2 | strips.1.clock=1:00" },
        { "then they go by the relay's time",
          GUEST "@0 1000 move 31-26 | @1 1000 move 20-25 | @0 1000 move 32-28 | +10 | "
                "@1 1009 move 19-23 | strips.1.clock=0:51 | first | +58 | count.say= | +1 | "
                "event.say.says.action=flag | result=ongoing | @1 1068.5 flag | result=ongoing | "
                "@0 1069 move 28x19 | result=black | reason=out-of-time" },
        { "a third visitor only watches",
          WATCHER "!32-28 | !resign | !draw | @0 1001 draw | offer= | watching=true | "
                  "@0 1002 move 32-28 | ply=1" },
        { "another game leaves the room",
          GUEST "new white | opponent=computer | !@0 1001 move 32-28 | 32-28 | wait | ply=2" },
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        play_with_entries(rows[i]);
}
