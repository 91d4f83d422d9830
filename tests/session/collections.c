/* Lists of games, and the explorer. */
#include "transcript.h"

TestSuite(session_collections, .timeout = 120);

#define GAME(white, moves) " [White \"" white "\"] [GameType \"20\"] " moves
#define PLAIN(white) GAME(white, "1. 32-28 *")
#define OPEN " | open a.pdn | wait | "
#define FIRST_GAME "reply.answer.games.0"
#define WHITE "strips.1.player"

/* The third and fifth transpose, the fourth is not legal, and the last is of another variant. */
#define CLUB                                                                                 \
    "file a.pdn" GAME("a", "1. 32-28 18-23 2. 37-32 12-18 3. 41-37 2-0")                     \
        GAME("b", "1. 32-28 17-21 (1... 19-23) 2. 37-32 21-26 1-1")                          \
            GAME("c", "1. 31-27 17-21 2. 33-28 18-23 0-2") GAME("d", "1. 32-28 1-2 *") GAME( \
                "e", "1. 33-28 18-23 2. 31-27 17-21 3. 39-33 *") " [GameType \"30\"] 1. e3-e4 *"

Test(session_collections, lists)
{
    static const transcript rows[] = {
        { "a row has the players, the result, the date and the event",
          "file a.pdn [Black \"b\"] [Event \"Cup\"] [Date \"1999.??.??\"]" GAME("a", "1. 32-28 1-1")
              PLAIN("c") OPEN "collection.count=2 | list | " FIRST_GAME ".title=a – b | " FIRST_GAME
                              ".details=1-1, 1 move, 1999.??.??, Cup" },
        { "words are found in any letter case, a page at a time",
          "file a.pdn" PLAIN("İsmail Işık") PLAIN("Иванов") PLAIN("ismail \033") OPEN
          "{'action':'list','from':1,'count':1} | " FIRST_GAME
          ".number=2 | reply.answer.more=true | "
          "list ISMAIL | reply.answer.games.1.number=3 | reply.answer.games.1.title!~\033 | "
          "reply.answer.more=false | list  ışık  ismail | " FIRST_GAME ".number=1 | "
          "reply.answer.games.1= | list иВАН | " FIRST_GAME ".number=2 | list zz | " FIRST_GAME
          "=" },
        { "next and previous pass over a game that cannot be read, and stop at the ends",
          "!next | !browse | " CLUB OPEN
          "!next | list | reply.answer.games.3.faulty=true | pick 3 | "
          "wait | next | wait | collection.number=5 | " WHITE
          "=e | next | wait | variant=turkish | "
          "!next | pick 2 | wait | previous | wait | " WHITE "=a | !previous | new | !next | "
          "browse | event.games.count=6 | !pick 7" },
        { "a game that the command line names has its neighbours",
          CLUB " | restart | collection.number=2 | next | wait | " WHITE "=c",
          .flags = { .file = "a.pdn", .game = 2 } },
        { "a game that has moved is still the one that was listed",
          "file a.pdn" PLAIN("a") PLAIN("b") PLAIN("c") OPEN "file a.pdn" PLAIN("b") PLAIN("a")
              PLAIN("x") " | pick 1 | wait | " WHITE "=a | next | wait | " WHITE "=b | "
                         "next | wait | count.failed=1 | " WHITE
                         "=b | file a.pdn none | pick 1 | wait | "
                         "count.failed=2" },
        { "of two games with the same text, the one that was picked is saved over",
          "file a.pdn" PLAIN("a") PLAIN("a") OPEN "pick 2 | wait | tag White z | save | wait | "
                                                  "collection.number=2 | previous | wait | " WHITE
                                                  "=a | next | wait | " WHITE "=z" },
        { "a file's variant is guessed as when it was listed, and told of once",
          "file a.pdn [White \"a\"] 1. 11-15 23-19 * [White \"b\"] [FEN \"W:W21:B10\"] *" OPEN
          "pick 1 | wait | variant=english | next | wait | variant=english | count.message=1" },
    };
    play_transcripts(rows, COUNT_OF(rows));
}

Test(session_collections, explorer)
{
    static const transcript rows[] = {
        { "moves come commonest first, with their results",
          CLUB OPEN
          "explore | explorer.source=collection | explorer.count=4 | "
          "explorer.moves.0.move=32-28 | explorer.moves.0.count=2 | "
          "explorer.moves.0.white=1 | explorer.moves.0.draw=1 | explorer.moves.0.black=0 | "
          "explorer.moves.0.score=75% | explorer.moves.3= | 32-28 | explorer.count=2 | "
          "explorer.moves.2= | 20-25 | explorer.count=0 | !visit 1 | explore | explorer=",
          .flags.opponent = "friend" },
        { "transpositions count, and a game opens at the position",
          CLUB OPEN
          "explore | 33-28 17-21 31-27 18-23 | explorer.count=2 | explorer.black=1 | "
          "explorer.moves.0.move=39-33 | explorer.moves.1= | explorer.games.1.number=5 | "
          "visit 5 | wait | ply=4 | line.4.move=39-33 | explorer.count=2 | first | forward | "
          "browse here | event.games.count=1 | list | " FIRST_GAME ".number=5 | "
          "pick 5 | wait | ply=1",
          .flags.opponent = "friend" },
        { "a position that a game repeats counts once",
          "file a.pdn [FEN \"W:WK50:BK1\"]" GAME("a", "1. 50-44 1-7 2. 44-50 7-1 3. 50-39 *")
              PLAIN("b") OPEN "fen W:WK50:BK1 | explore | explorer.count=1 | "
                              "explorer.moves.0.move=50-44 | explorer.moves.1=",
          .flags.opponent = "friend" },
        { "the same squares in another variant are another position",
          "file a.pdn" PLAIN("a") PLAIN("b") OPEN "new frisian | explore | explorer.count=0" },
        { "the book's figures are turned to White's side",
          "file .local/share/dama/books/english.book dama-book 1 english\n1 9-13 5 3 2 1\n"
          "2 22-18 -7 1 0 4\n | reload | new english | explore | explorer.source=book | "
          "explorer.moves.0.count=6 | explorer.moves.0.black=3 | explorer.moves.0.score=-0.05 | "
          "!visit 1 | 9-13 | explorer.moves.0.black=4 | explorer.moves.0.score=-0.07 | 21-17 | "
          "explorer.moves.0=",
          .flags.opponent = "friend" },
        { "it gives away no puzzle", "explore | puzzle | wait | explorer= | !explore" },
        { "the player's own games include the one just left",
          "explore own | wait | explorer.source=own | explorer.count=0 | 32-28 18-23 | resign | "
          "new | "
          "wait | explorer.moves.0.move=32-28 | explorer.moves.0.black=1 | visit 1 | wait | ply=0 "
          "| "
          "line.1.move=18-23 | !explore theirs",
          .flags.opponent = "friend" },
    };
    play_transcripts(rows, COUNT_OF(rows));
}

/* It is longer than the reader's window, and than one report. */
Test(session_collections, a_long_file)
{
    g_autofree char *comment = g_strnfill(8000, 'x');
    g_autoptr(GString) steps = g_string_new("file a.pdn");
    for (int number = 1; number <= 1200; number++)
        g_string_append_printf(steps, GAME("é%d", "1. 32-28 {%s} *\r\n"), number, comment);
    g_string_append(steps,
                    OPEN "collection.count=1200 | collection.percent= | count.games=1 | "
                         "pick 1199 | wait | " WHITE "=é1199 | explore | explorer.count=1200");
    play_transcripts(&(transcript){ "every game is listed, and found", steps->str }, 1);
}
