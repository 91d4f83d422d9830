/* Puzzles, problems, the player's mistakes and "Guess the move". */
#include "transcript.h"

TestSuite(session_practice, .timeout = 120);

#define REPLY " | +1 | "
#define SHOT "[FEN \"W:W27,32,37:B6,9,17,19\"] 1. 27-22 17x28 2. 32x3"
#define MINED(difficulty) "[GameType \"20\"] [Puzzle \"1\"] [Difficulty \"" difficulty "\"] "
#define OPEN_PUZZLE "file a.pdn " MINED("9") "[Themes \"shot\"] " SHOT " * | open a.pdn | wait | "
#define OPEN_PROBLEM "file a.pdn [GameType \"20\"] " SHOT " {a secret} 2-0 | open a.pdn | wait | "
#define OPEN_GAME                                                                                 \
    "file a.pdn [White \"Ann\"] [Black \"Bo\"] 1. 32-28 19-23 2. 28x19 14x23 3. 37-32 10-14 0-2 " \
    "| open a.pdn | wait | "

/* A variant of the test's own, whose puzzles lie beside the script. A man tells them apart. */
#define OWN .script = "dama.variant('own', { base = 'international' })", .flags.variant = "own"
#define EASY(difficulty, man)                                                            \
    "[Variant \"own\"] [Puzzle \"1\"] [Difficulty \"" difficulty "\"] [FEN \"W:W32," man \
    ":B6,27\"] 1. 32x21 * "
#define PUZZLES                                                                             \
    "file own.puzzles.pdn " EASY("1", "41") EASY("1", "42") EASY("1", "43") EASY("1", "44") \
        EASY("1", "45") EASY("20", "50") " | "

Test(session_practice, solving)
{
    static const transcript rows[] = {
        { "the computer replies, and the last move solves it",
          OPEN_PUZZLE "practice.kind=puzzle | 27-22 | busy=true | !32-28" REPLY
                      "ply=2 | practice.done=false | 32x3 | practice.done=true | "
                      "practice.missed=false | event.exercise.solved=true | count.ended=" },
        { "a wrong try is refuted on the board, and taken back",
          OPEN_PUZZLE "32-28 | practice.missed=true | wait | practice.tone=wrong" REPLY
                      "ply!=1 | ply!=0 | undo | ply=0 | pdn!~32-28 | 27-22" REPLY
                      "32x3 | practice.done=true | practice.missed=true" },
        { "moving after a refutation is another try",
          OPEN_PUZZLE "37-31 | wait" REPLY "+1 | +1 | +1 | busy=false | 27-22 | moves=1. 27-22" },
        { "hints give the idea, the piece and the move, and only the first is free",
          OPEN_PUZZLE "hint | status.detail!~27 | practice.missed=false | hint | "
                      "cell.27.marks~chosen | board.arrow= | practice.missed=true | hint | "
                      "event.hint.move=27-22 | board.arrow~22" },
        { "the solution is played out, and earns no cheer",
          OPEN_PUZZLE "solution" REPLY "+1 | +1 | moves~32x3 | practice.done=true | "
                      "event.exercise.solved= | !solution" },
        { "nothing shows the answer until it is over",
          OPEN_PROBLEM "practice.kind=problem | line=[] | alternatives=[] | comment= | "
                       "pdn!~27-22 | moves= | !forward | !last | !analyse | !review | !redo | "
                       "!try 27-22 | !explore | solution" REPLY "+1 | +1 | back | analyse" },
        { "leaving a problem shows it as a game, and its file is untouched",
          OPEN_PROBLEM "37-31 | wait | !save | leave | practice= | moves~32x3 | comment=a secret | "
                       "file.a!~37-31 | kept=0" },
        { "a game between two players is no problem",
          "file a.pdn [GameType \"20\"] [White \"Ann\"] [Black \"Bo\"] " SHOT " 2-0 | open a.pdn | "
          "wait | practice= | ply=3" },
        { "another move that wins is no miss",
          "file a.pdn [GameType \"20\"] [FEN \"W:WK46,47,48,49:B6,28\"] 1. 46x5 2-0 | open a.pdn | "
          "wait | 46x23 | wait | practice.done=true | practice.missed=false" },
        { "a file's problems follow one another",
          "file a.pdn [GameType \"20\"] " SHOT
          " 2-0 [GameType \"20\"] [FEN \"B:W28:B23\"] 1... 23x32 "
          "0-2 | open a.pdn | wait | pick 1 | wait | next | wait | practice.kind=problem | "
          "side=black | ply=0 | !next | 23x32 | practice.done=true | count.ended=" },
    };
    play_transcripts(rows, COUNT_OF(rows));
}

Test(session_practice, which_comes_next)
{
    static const transcript rows[] = {
        { "a newcomer gets the easiest, and none twice, even after a restart",
          PUZZLES "puzzle | wait | fen~41 | next | fen~42 | restart | puzzle | wait | fen~43",
          OWN },
        { "a missed one returns after three others, until it is solved",
          PUZZLES "puzzle | wait | hint | 32x21 | next | next | next | fen~44 | next | fen~41 | "
                  "practice.note!~Rating | 32x21 | next | next | fen~50 | next | next | next | "
                  "next | practice.note~Rating",
          OWN },
        { "a solved one raises the rating, and a missed one lowers it",
          PUZZLES "puzzle 20 | wait | fen~50 | 32x21 | practice.note~(+ | puzzle 1 | hint | "
                  "practice.note~(-",
          OWN },
        { "a damaged file is named, and the game stays",
          "file own.puzzles.pdn " EASY("99", "41") " | puzzle | wait | practice= | "
                                                   "event.failed.text~own.puzzles.pdn:1",
          OWN },
        { "a variant may have none", "puzzle | wait | practice= | count.failed=1 | !puzzle 21",
          .flags.variant = "frysk" },
    };
    play_transcripts(rows, COUNT_OF(rows));
}

Test(session_practice, the_game_waits)
{
    static const transcript rows[] = {
        { "and comes back as it was, with one autosave",
          "32-28 | wait | comment mine | lesson | ply=0 | 31-27 | next | puzzle | wait | "
          "solution" REPLY "leave | ply=2 | comment=mine | opponent=computer | kept=1 | "
          "autosave~32-28 | autosave!~FEN | undo | comment= | undo | ply=0" },
        { "the computer takes up its move again",
          "32-28 | lesson | wait | ply=0 | leave | wait | ply=2" },
        { "its clock stands still",
          "{'action':'new','opponent':'friend','seconds':60} | 32-28 | +10 | lesson | +100 | "
          "leave | result=ongoing | strips.0.clock=0:50" },
        { "a new game has the old opponent",
          "32-28 | wait | lesson | new | practice= | opponent=computer | 33-28 | wait | kept=2" },
        { "it is resumed after a restart", "32-28 | wait | lesson | 31-27 | restart | ply=2" },
        { "one that cannot be saved is not left unasked",
          "disk full | 32-28 | wait | !lesson | reply.unsaved~32-28" },
        { "hooks hear nothing of an exercise",
          "lesson | 32-28 | said!~heard | leave | 32-28 | said~heard",
          "dama.on('move', function() print('heard') end)" },
    };
    play_transcripts(rows, COUNT_OF(rows));
}

Test(session_practice, own_mistakes)
{
    static const transcript rows[] = {
        { "come back as puzzles, until they are mended",
          "!mistakes | 37-31 | wait | resign | review | wait | restart | mistakes | "
          "practice.kind=mistake | fen=W:W27,32,37:B6,9,17,19 | 37-31 | wait | "
          "practice.missed=true | "
          "next | 27-22" REPLY "32x3 | practice.done=true | !next | !mistakes",
          .flags.fen = "W:W27,32,37:B6,9,17,19" },
        { "but not those of someone else's game",
          "file a.pdn [GameType \"20\"] [White \"Ann\"] [Black \"Bo\"] "
          "[FEN \"W:W27,32,37:B6,9,17,19\"] 1. 37-31 * | open a.pdn | wait | review | wait | "
          "review.moves.0.ply=1 | !mistakes" },
    };
    play_transcripts(rows, COUNT_OF(rows));
}

Test(session_practice, guess_the_move)
{
    static const transcript rows[] = {
        { "is for the winner, passes over forced moves, and scores the rest",
          OPEN_GAME "guess | side=black | line=[]" REPLY "19-23 | practice.points=3" REPLY
                    "ply=3 | 13x24 | wait" REPLY "+1 | moves~14x23 | moves!~13x24 | "
                    "practice.points=5" REPLY "solution" REPLY
                    "practice.done=true | practice.points=5 | practice.guesses=3" },
        { "a blunder scores nothing",
          OPEN_PROBLEM "guess | 37-31 | wait | practice.guesses=1 | practice.points=0" },
        { "it starts from the position in view", OPEN_GAME
          "goto 4 | guess white | 37-32" REPLY "practice.done=true | practice.guesses=1" },
        { "hints cost points", OPEN_GAME "guess white | hint | 32-28 | practice.points=1" REPLY
                                         "+1 | ply=3 | practice.guesses=1" },
        { "the game is unchanged",
          OPEN_GAME "guess white | 31-26 | wait | swap | side=black | leave | ply=6 | "
                    "pdn!~31-26 | kept=0" },
        { "it needs a game and a side", "!guess | 32-28 | !guess red" },
    };
    play_transcripts(rows, COUNT_OF(rows));
}
