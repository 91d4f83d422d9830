/* Writing in a game, undoing that, reading it as a book, and pasting. */
#include "transcript.h"

TestSuite(session_editing, .timeout = 120);

#define FRIENDS .flags.opponent = "friend"
#define OPEN(moves) "file a.pdn [GameType \"20\"] " moves " | open a.pdn | wait | "
#define SET "reply.answer.paragraphs."
#define GAME_CODE "eJyLdk_MTQ2pLEhVUDIyUIpVMNRTMDbSNbJQqD4yv1bB0FLXyFhBCwDLXgoX"

Test(session_editing, notes)
{
    static const transcript rows[] = {
        { "a comment is rewritten or removed, and its commands stay",
          OPEN("1. 32-28 {[%clk 0:09:58] One [%csl G28] two} {three} *") "comment=One two three | "
                                                                         "reword Four | "
                                                                         "notes.after=Four | "
                                                                         "pdn~{[%clk 0:09:58][%csl "
                                                                         "G28]} {Four} | reword | "
                                                                         "comment= | "
                                                                         "board.shapes.0.from=28" },
        { "so is one before a variation",
          OPEN("1. 32-28 ({Or} 1. 31-27 {too}) *") "notes.before= | follow | notes.before=Or | "
                                                   "{'action':'reword','argument':'Try','before':"
                                                   "true} | pdn~({Try} 1. 31-27 {too})" },
        { "an editor's words go to its own move",
          "32-28 | wait | {'action':'reword','argument':'Mine','node':1} | comment= | back | "
          "comment=Mine | !{'action':'reword','node':99}" },
        { "a glyph is the move's mark, until another takes its place",
          OPEN("1. 32-28 $3 $16 *") "line.0.mark=!! | mark ? | pdn~32-28? $16 * | mark | "
                                    "line.0.mark=" },
        { "details are set together or not at all",
          "{'action':'tag','tags':{'White':'Eda','Date':'2026-3-9'}} | details.Date=2026.03.09 | "
          "strips.1.player=Eda | !{'action':'tag','tags':{'White':'Cem','Date':'9.3.2026'}} | "
          "!tag Date 2026.13.01 | details.White=Eda | tag Date 1998 | details.Date=1998.??.?? | "
          "{'action':'tag','tags':{'Date':''}} | pdn!~[Date",
          FRIENDS },
    };
    play_transcripts(rows, COUNT_OF(rows));
}

Test(session_editing, arrows_and_circles)
{
    static const transcript rows[] = {
        { "they are drawn, recoloured and rubbed out",
          "!erase | shape 5-10 | shape red 28 | shape blue 32-28 | restart | "
          "pdn~{[%csl R28]} {[%cal G0510,B3228]} | shape red 5-10 | pdn~[%cal B3228,R0510] | "
          "shape red 28 | pdn!~csl | "
          "board.shapes.0={\"from\":\"32\",\"to\":\"28\",\"colour\":\"blue\"} | "
          "!shape 51 | !shape pink 3 | !shape 3- | erase | board.shapes=",
          FRIENDS },
        { "they belong to their position",
          "shape 3 | 32-28 | board.shapes= | back | board.shapes!=", FRIENDS },
        { "a file's are read in any of their forms, and what cannot be read is kept",
          OPEN("1. 32-28 {[%cal g19-23, R510,X0102] [%cal Y1823]} *") "board.shapes.0.to=23 | "
                                                                      "board.shapes.1.to=10 | "
                                                                      "board.shapes.2.colour="
                                                                      "yellow | board.shapes.3= | "
                                                                      "shape 19-23 | pdn~[%cal "
                                                                      "R510,X0102,Y1823] | "
                                                                      "pdn!~19-23" },
        { "on a board with letters",
          "shape e3-e4 | shape a1 | pdn~[%cal Ge3e4] | board.shapes.1.to=e4",
          .flags.variant = "turkish" },
    };
    play_transcripts(rows, COUNT_OF(rows));
}

#define LESSON "1. 32-28 {A} (1. 31-27 {B} 19-23) (1. 33-28) 18-23 2-0"
#define AS_IT_WAS "pdn~1. 32-28 {A} (1. 31-27 {B} 1... 19-23) (1. 33-28) 1... 18-23 * | pdn~\"2-0\""

Test(session_editing, undo)
{
    static const transcript rows[] = {
        { "every kind of edit is undone, and made again",
          OPEN(LESSON) "back | reword C | mark ! | shape 28 | erase | tag Event E | follow 2 | "
                       "promote | "
                       "cut | pdn!~33-28 | undo | undo | undo | undo | undo | undo | undo "
                       "| " AS_IT_WAS " | "
                       "pdn!~Event | redo | redo | redo | redo | redo | redo | redo | pdn~32-28! "
                       "{C} | "
                       "pdn!~33-28 | details.Event=E" },
        { "a cut gives back the result, and its autosave too",
          OPEN(LESSON) "back | cut | pdn!~2-0 | undo | ply=1 | " AS_IT_WAS " | autosave~18-23" },
        { "a later move is taken back first, and stays in the game",
          "32-28 | comment A | 18-23 | undo | comment=A | undo | comment= | redo | comment=A | "
          "undo | undo | ply=0 | redo | redo | moves=1. 32-28 18-23",
          FRIENDS },
        { "so does a variation that was added later",
          OPEN(LESSON) "cut | try 20-25 | return | undo | pdn~18-23 (1... 20-25)" },
        { "a cut is undone even though the computer has answered",
          "32-28 | wait | comment A | cut | wait | undo | comment=A | ply=2" },
        { "typing is one edit",
          "32-28 | {'action':'reword','argument':'a','typing':true} | "
          "{'action':'reword','argument':'ab','typing':true} | undo | comment= | redo | comment=ab",
          FRIENDS },
        { "a refused edit is none", "32-28 | !mark x | undo | ply=0", FRIENDS },
        { "the review outlasts it",
          "32-28 18-23 | review | wait | mark ! | line.1.mark=! | undo | review.points!= | ply=2",
          FRIENDS },
        { "another game has none to undo", "comment A | new | !undo | comment B | reload | !undo",
          FRIENDS },
    };
    play_transcripts(rows, COUNT_OF(rows));
}

Test(session_editing, the_notation)
{
    static const transcript rows[] = {
        { "comments and variations stand where they belong",
          OPEN(
              "[White \"Eda\"] [Black \"?\"] [Date \"1998.??.??\"] {In\ntro} 1. 32-28 $1 $16 "
              "({Or} 1. 31-27 19-23 (1... 17-21) 2. 37-31) 18-23 2-0") "notation | " SET
                                                                       "0.runs.0.text=Eda | " SET
                                                                       "1.runs.0.text=1998 | " SET
                                                                       "2.runs.0.text=In tro | " SET
                                                                       "3.runs.0.text=32-28! | " SET
                                                                       "3.runs.1.text=± | " SET
                                                                       "4.depth=1 | " SET
                                                                       "4.runs.0.text=Or | " SET
                                                                       "4.runs.2.number= | " SET
                                                                       "4.runs.3.text=( | " SET
                                                                       "4.runs.4.number=1… | " SET
                                                                       "4.runs.4.aside=true | " SET
                                                                       "5.runs.0.number=1… | " SET
                                                                       "5.runs.1.text=2-0 | " SET
                                                                       "6=" },
        { "a line that was only taken back is left out, unless it is in view or has a note",
          "32-28 | undo | 31-27 | comment A | notation | reply.answer!~32-28 | follow | notation | "
          "reply.answer~32-28 | comment B | return | notation | reply.answer~32-28",
          FRIENDS },
        { "so is a slip in a variation, until it is played again",
          OPEN("1. 32-28 18-23 *") "back | 20-25 | annotated=true | undo | return | annotated= | "
                                   "20-25 | annotated=true | undo | redo | annotated=true" },
        { "a file's own variation is never quiet",
          OPEN("1. 32-28 (1. 31-27) *") "follow | undo | return | annotated=true" },
    };
    play_transcripts(rows, COUNT_OF(rows));
}

static char *edition_after(fake_host *h, const char *action, const char *argument)
{
    g_autofree char *request =
        g_strdup_printf("{\"action\":\"%s\",\"argument\":\"%s\"}", action, argument);
    g_autofree char *text = session_send(h->session, request);
    autojson *reply = json_loads(text, 0, NULL);
    cr_assert(field_flag(reply, "ok"), "%s", text);
    return g_strdup(field_text(json_object_get(reply, "view"), "edition"));
}

Test(session_editing, the_edition_changes_with_the_notation_and_not_with_the_move_in_view)
{
    static const struct {
        const char *action, *argument;
        bool changes;
    } rows[] = {
        { "comment", "A", true }, { "move", "32-28", true },  { "back", "", false },
        { "forward", "", false }, { "flip", "", false },      { "mark", "!", true },
        { "shape", "28", true },  { "tag", "Event E", true }, { "resign", "", true },
        { "try", "", false },     { "first", "", false },     { "move", "31-27", true },
        { "promote", "", true },  { "undo", "", true },
    };
    fake_host h = { .options.opponent = "friend", .in_memory = true };
    open_session(&h, NULL);
    g_autofree char *edition = edition_after(&h, "start", "");
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        g_autofree char *before = edition;
        edition = edition_after(&h, rows[i].action, rows[i].argument);
        cr_expect_neq(g_str_equal(before, edition), rows[i].changes, "%s", rows[i].action);
    }
    fake_host_close(&h);
}

Test(session_editing, paste)
{
    static const transcript rows[] = {
        { "a game",
          "paste [Variant \"turkish\"] 1. e3-e4 {A} * | variant=turkish | comment=A | file=" },
        { "moves alone are of the variant on the board",
          "paste 1. c3-d4 | variant=brazilian | said=", .flags.variant = "brazilian" },
        { "or from its start", "paste 1... 1-6 2. 28-22 | fen=B:W22:B6", FRIENDS,
          .flags.fen = "B:W28:B1" },
        { "or else of one that they fit", "paste 1. e3-e4 a6-a5 | variant=turkish | said~Turkish" },
        { "the first of several",
          "paste 1. 32-28 * 1. 31-27 * | reply.several=true | moves=1. 32-28" },
        { "a position", "paste W:W28:B1 | fen=W:W28:B1 | paste [FEN \"W:W27:B2\"] | fen=W:W27:B2" },
        { "a link to a position",
          "paste https://example.org/index.html#variant=turkish&fen=W%3AWa2:Ba7&seed=7&seconds=60 "
          "| "
          "fen=W:Wa2:Ba7 | seed=7 | seconds=60" },
        { "a link to a game", "paste #game=" GAME_CODE " | ply=2 | back | comment=ğ" },
        { "a link at the start begins one game", "variant=turkish | odds=2 | count.started=1",
          .start = "{'action':'start','link':'#variant=turkish&odds=2'}" },
        { "what is none of these leaves the game alone",
          "32-28 | !paste | !paste Dear Eda | !paste W:W99:B1 | reply.error~99 | "
          "!paste [GameType \"20\"] 1. 32-28 1-2 | reply.error~1-2 | !paste #game=eJwz | "
          "!paste #colour=red | reply.error~colour | !paste #seed=18446744073709551616 | "
          "!paste #seconds=x | !paste #room=abc | reply.room=abc | moves=1. 32-28",
          FRIENDS },
    };
    play_transcripts(rows, COUNT_OF(rows));
}
