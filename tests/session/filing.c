/* Autosaves, opening and saving. */
#include "transcript.h"

TestSuite(session_filing, .timeout = 120);

Test(session_filing, autosaves)
{
    static const transcript rows[] = {
        { "the players come back, and the computer takes its turn",
          "new turkish black tournament | wait | kept=0 | level medium | a6-a5 | restart | "
          "level=medium | side=black | rules=tournament | ply=3 | kept=1" },
        { "moves that were taken back can be redone",
          "32-28 18-23 37-32 | undo | try 38-32 12-18 | restart | ply=2 | "
          "pdn~[PlyCount \"2\"] | redo | moves=1. 32-28 18-23 2. 37-32",
          .flags.opponent = "friend" },
        { "a finished game stays, and what is played on from it is another",
          "32-28 | resign | try 18-23 | kept=1 | return | undo | kept=2",
          .flags.opponent = "friend" },
        { "a full disk is told of once, and the game is not left unasked",
          "32-28 | disk full | 18-23 37-32 | count.warning=1 | !new | reply.unsaved~37-32 | "
          "!quit | {'action':'new','force':true} | restart | moves=1. 32-28",
          .flags.opponent = "friend" },
        { "unless it has been saved elsewhere",
          "disk full | 32-28 | save a.pdn | wait | quit | 18-23 | !quit | disk free | "
          "quit | count.recovered=1",
          .flags.opponent = "friend" },
        { "someone else's game is kept only once it is played on",
          "file a.pdn [White \"Ayşe\"] [GameType \"20\"] 1. 32-28?! {[%clk 1:00] Bold.} (1. 31-27) "
          "18-23 2-0 | "
          "open a.pdn | wait | strips.1.player=Ayşe | undo | reload | comment=Bold. | "
          "alternatives.0.text=1. 31-27 | line.0.mark=?! | kept=0 | 20-25 | kept=1 | "
          "pdn~18-23 {2-0} | pdn!~Dama" },
        { "the player hears where notes are that the file lacks",
          "file a.pdn [GameType \"20\"] 1. 32-28 2-0 | open a.pdn | wait | comment Mine | "
          "open a.pdn | wait | event.opened.kept=true | open a.pdn | wait | event.opened.kept= | "
          "comment Mine | lesson | new | event.started.kept=true | open a.pdn | wait | "
          "comment Mine | save | wait | open a.pdn | wait | event.opened.kept=" },
        { "picking the game on the board makes no copy of it",
          "32-28 | games | wait | event.games.count=1 | list | "
          "reply.answer.games.0.number=1 | pick 1 | wait | count.opened= | 18-23 | kept=1",
          .flags.opponent = "friend" },
        { "a damaged autosave hides no other",
          "32-28 | file .local/state/dama/games/zz.pdn [GameType \"20\"] 1. 32-28 1-2 | "
          "restart | ply=1 | said~zz.pdn | save .local/state/dama/games/zz.pdn | wait | "
          "count.failed=1",
          .flags.opponent = "friend" },
    };
    play_transcripts(rows, COUNT_OF(rows));
}

Test(session_filing, tags)
{
    static const transcript rows[] = {
        { "version 1 gives its undone moves and clocks",
          "file a.pdn [GameType \"20\"] [DamaVersion \"1\"] [DamaOpponent \"friend\"] [DamaUndone "
          "\"1\"] [DamaTime \"60 2\"] [DamaClocks \"62000 51500 40000\"] 1. 32-28 18-23 2. 37-32 * "
          "| "
          "open a.pdn | wait | ply=2 | strips.0.clock=0:52 | redo | strips.1.clock=0:40 | "
          "pdn!~DamaUndone | pdn!~DamaClocks" },
        { "those that make no sense are passed over",
          "file a.pdn [GameType \"20\"] [DamaVersion \"7\"] [DamaOpponent \"computer\"] [DamaLevel "
          "\"gone\"] [DamaUndone \"99\"] [DamaTime \"60 -5\"] [DamaClocks \"x\"] [DamaTimeUsed "
          "\"1e999\"] 1. 32-28 18-23 * | "
          "open a.pdn | wait | said~gone | ply=2 | increment=0 | strips.0.clock=1:00" },
        { "without a version none of them counts",
          "file a.pdn [GameType \"20\"] [DamaUndone \"1\"] [DamaTime \"60 1\"] 1. 32-28 18-23 * | "
          "open a.pdn | wait | ply=2 | seconds=0" },
    };
    play_transcripts(rows, COUNT_OF(rows));
}

Test(session_filing, files)
{
    static const transcript rows[] = {
        { "a game replaces itself, and the next goes beside it",
          "!save | 32-28 | save a.pdn | wait | 18-23 | save | wait | new | !save | 31-26 | "
          "save a.pdn | wait | open a.pdn | wait | event.games.count=2 | pick 1 | wait | "
          "ply=2",
          .flags.opponent = "friend" },
        { "one that cannot be opened leaves the game",
          "32-28 | open none.pdn | !open none.pdn | wait | event.failed.text~none.pdn | "
          "ply=1",
          .flags.opponent = "friend" },
        { "a variant that the file cannot settle is asked for",
          "file a.pdn [FEN \"W:W21,22,23:B10,11,12\"] * | open a.pdn | wait | !analyse | "
          "reply.fits~italian | variant italian | wait | variant=italian | "
          "analysis.lines.0!= | !variant english" },
    };
    play_transcripts(rows, COUNT_OF(rows));
}
