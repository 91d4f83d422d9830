/* Variations, notes, analysis and the review. */
#include "transcript.h"

#include "shared/session/analysis.h"

#include <dama/private/setup.h>
#include <dama/private/tablebase.h>

TestSuite(session_study, .timeout = 120);

/* 37-32 lets Black give two men for three. */
#define REVIEWED "32-28 18-23 37-32 23-29 34x23 | review | wait"

Test(session_study, variations)
{
    static const transcript rows[] = {
        { "the player moves both sides, and the game is unharmed",
          "32-28 | wait | try | first | 31-27 20-25 36-31 | thinking=false | "
          "line.0.variation=true | !resign | return | moves~1. 32-28 | ply=2 | !return" },
        { "in play, a move in the past replaces the later ones",
          "32-28 18-23 | back | 20-25 | variation= | moves=1. 32-28 20-25",
          .flags.opponent = "friend" },
        { "under analysis it branches",
          "32-28 18-23 | analyse | back | 20-25 | return | moves=1. 32-28 18-23",
          .flags.opponent = "friend" },
        { "so it does in a finished game",
          "32-28 18-23 | resign | back | 20-25 | return | last | result=black",
          .flags.opponent = "friend" },
        { "the game's own move needs no variation",
          "32-28 18-23 | resign | first | 32-28 | variation= | ply=1", .flags.opponent = "friend" },
        { "the computer takes up its move again afterwards",
          "32-28 | try | thinking=false | return | wait | ply=2" },
        { "a line is read with or without numbers",
          "!try 32-28 19-23 31-27 | reply.error~31-27 | variation= | "
          "try 1.32-28 1... 19-23 2. 28x19 | ply=3" },
        { "a file's are followed with their comments",
          "file a.pdn [GameType \"20\"] {Intro} 1. 32-28 (1. 31-27 {One} 20-25) ({Or} 1. 31-27 "
          "{Two} 19-23 (1... 17-21 {Inner} 2. 37-31)) 18-23 2-0 | "
          "open a.pdn | wait | !follow | back | !follow 3 | follow 2 | comment=Or Two | "
          "forward | follow | comment=Inner | moves=1. 31-27 17-21 2. 37-31 | return | "
          "ply=1 | first | comment=Intro | kept=0" },
        { "one is promoted",
          "32-28 18-23 | back | try 20-25 37-32 | promote | variation= | "
          "pdn~32-28 20-25 (1... 18-23) 2. 37-32 *",
          .flags.opponent = "friend" },
        { "and cut",
          "32-28 18-23 | back | try 20-25 | cut | variation= | ply=1 | autosave!~20-25 | "
          "last | cut | autosave~1. 32-28 * | first | !cut",
          .flags.opponent = "friend" },
        { "a reload leaves one as it is",
          "32-28 18-23 37-32 | back | back | try 20-25 31-27 | back | reload | variation=true | "
          "ply=2 | line.2.move=31-27 | return | ply=1 | try | reload | variation=true | return | "
          "last | undo | try 37-32 | reload | return | ply=2",
          .flags.opponent = "friend" },
        { "a set-up in mid-game is stepped through",
          "file a.pdn [GameType \"20\"] 1. 32-28 19-23 /FEN \"W:W28,31:B1,23\"/ 2. 28x19 1-6 * | "
          "open a.pdn | wait | ply=4 | back | back | fen=W:W28,31:B1,23 | back | "
          "fen~B1,2,3 | last | review | wait | review.points.2!= | review.points.3=" },
        { "notes are added",
          "32-28 | comment One} | comment two | mark !? | !mark x | tag Event Club night | "
          "!tag Result 2-0 | !tag a\"b c | restart | comment=One} two | line.0.mark=!? | "
          "pdn~[Event \"Club night\"]",
          .flags.opponent = "friend" },
    };
    play_transcripts(rows, COUNT_OF(rows));
}

Test(session_study, analysis)
{
    static const transcript rows[] = {
        { "it follows the position",
          "analysis= | analyse | wait | analysis.lines.2.moves~1. | board.arrow!= | 32-28 | "
          "analysis.lines.0= | wait | analysis.lines.0.moves~1... | analyse | analysis=",
          .flags.opponent = "friend" },
        { "it rests while the computer plays, and once the game is over",
          "analyse | 32-28 | analysis.running=false | resign | wait | analysis.lines.0= | "
          "back | wait | analysis.lines.2!=" },
        { "an only move is one line",
          "analyse on | wait | analysis.lines.0.moves=1... 23x32 | analysis.lines.1= | "
          "analysis.white=0.0 | !try 2 | try 1 | variation=true",
          .flags.opponent = "friend", .flags.fen = "B:W28:B23" },
        { "a time must make sense", "!analyse soon | !analyse 99999 | analysis=" },
    };
    play_transcripts(rows, COUNT_OF(rows));
}

Test(session_study, review)
{
    static const transcript rows[] = {
        { "it leads to the mistake, and shows what was better",
          REVIEWED " | mistake | ply=3 | line.2.mark~? | better | line.2.variation=true | "
                   "line.2.move!=37-32 | return | ply=3 | shot | "
                   "moves~23-29 3. 34x23 17-22 4. 28x17 19x26",
          .flags.opponent = "friend" },
        { "each second try is judged, and the game is unharmed",
          REVIEWED " | analyse | retry 1 | analysis= | ply=2 | 37-32 | wait | "
                   "event.judged.text~was played | undo | 28-22 | wait | event.judged.text~Undo | "
                   "undo | 38-32 | wait | event.judged.text~Yes | return | "
                   "moves=1. 32-28 18-23 2. 37-32 23-29 3. 34x23 | review.moves!= | autosave~28-22",
          .flags.opponent = "friend" },
        { "a try that fails is shown its refutation, which can be stepped through",
          REVIEWED " | retry 1 | 37-32 | wait | event.judged.text~23-29 3. 34x23 17-22 | "
                   "board.arrow.1=29 | forward | moves~37-32 23-29 | board.arrow= | undo | undo | "
                   "38-32 | wait | board.arrow= | !forward",
          .flags.opponent = "friend" },
        { "a saved one opens again, with its graph and its retries",
          REVIEWED
          " | save a.pdn | wait | new | review= | open a.pdn | wait | busy=false | "
          "review.points.5.chances!= | review.points.3.verdict=blunder | "
          "review.moves.0.text~gives 2 and takes 3 | retry 1 | 38-32 | wait | "
          "event.judged.text~Yes | return | better 1 | save | wait | forward | variation=true",
          .flags.opponent = "friend" },
        { "but not once the game has gone on",
          REVIEWED " | save a.pdn | wait | 17-22 | save | wait | new | open a.pdn | wait | review=",
          .flags.opponent = "friend" },
        { "no other line gives the answer away",
          REVIEWED " | better 1 | return | alternatives.0!= | retry | alternatives=[]",
          .flags.opponent = "friend" },
        { "it is never about another end than the game's",
          REVIEWED " | undo | review= | review | wait | review.points.5= | redo | review | wait | "
                   "review.points.5!=",
          .flags.opponent = "friend" },
        { "saving it twice adds nothing",
          REVIEWED
          " | save a.pdn | wait | save | wait | review off | review | wait | save | wait | "
          "goto 3 | alternatives.0!= | alternatives.1= | review off | "
          "comment=Blunder. It allows a shot that gives 2 and takes 3. The shot wins 1 man.",
          .flags.opponent = "friend" },
        { "it is saved with the game, and ends when that goes on",
          REVIEWED " | save a.pdn | wait | file.a~37-32? | 17-22 | review= | save | wait | "
                   "file.a~37-32?",
          .flags.opponent = "friend" },
        { "one that is under way can be stopped in every way",
          "!review | 32-28 | review | !retry | hurry | wait | review= | review | reload | "
          "busy=false | review | review off | busy=false | review | new | busy=false",
          .script = "dama.defaults({ hint_level = 'endless' })", .flags.opponent = "friend" },
    };
    play_transcripts(rows, COUNT_OF(rows));
}

Test(session_study, a_hint_level_for_another_variant_is_refused_and_the_game_goes_on)
{
    static const transcript row = {
        "Turkish weights",
        "32-28 | wait | ply=2 | !hint | !draw | !review | reply.error~turkish | "
        "analyse | analysis= | event.error.text~turkish",
        "dama.level('quick', { weights = { file = '" SOURCE_DIR
        "/variants/turkish/turkish.weights' } })"
    };
    play_transcripts(&row, 1);
}

static void keep_table_path(void *path, const dama_build_status *status)
{
    *(dama_text *)path = text_of("%s/KvK.table", status->folder);
}

Test(session_study, a_damaged_table_is_warned_of_once_and_the_analysis_goes_on)
{
    dama_text path = { "" };
    dama_error err = { "" };
    dama_build build = { .pieces = 2, .threads = 1, .report = keep_table_path, .context = &path };
    cr_assert(dama_tablebase_build(dama_setup_tablebase(shipped_setup(), variant_named("english")),
                                   &build, &err),
              "%s", err.message);
    g_autofree char *steps = g_strdup_printf(
        "file %s half a table | analyse | wait | event.warning.text~KvK.table | 29-25 | wait | "
        "count.warning=1 | count.error= | analysis.lines.0!=",
        path.text + strlen(scratch_folder()) + 1);
    play_transcripts(
        &(transcript){ "KvK", steps, "dama.level('quick', { tables = true })",
                       .flags = { "english", .opponent = "friend", .fen = "W:WK29:BK1" } },
        1);
}

Test(session_study, scores_and_proofs_in_words)
{
    static const struct {
        dama_side mover;
        int score;
        dama_verdict verdict;
        const char *line, *position;
    } rows[] = {
        { DAMA_WHITE, 0, DAMA_UNSOLVED, "0.00", "The position is level" },
        { DAMA_BLACK, 35, DAMA_UNSOLVED, "-0.35", "Black is slightly better" },
        { DAMA_BLACK, -100, DAMA_UNSOLVED, "+1.00", "White is better" },
        { DAMA_WHITE, -300, DAMA_UNSOLVED, "-3.00", "Black is winning" },
        { DAMA_BLACK, DAMA_WIN - 5, DAMA_UNSOLVED, "Win in 3", "Black can force a win" },
        { DAMA_WHITE, 4 - DAMA_WIN, DAMA_LOST, "Loss in 2", "Solved: won for Black" },
        { DAMA_WHITE, 24990, DAMA_WON, "Won", "Solved: won for White" },
        { DAMA_BLACK, -24990, DAMA_LOST, "Lost", "Solved: won for White" },
        { DAMA_BLACK, 0, DAMA_DRAWN, "Drawn", "Solved: drawn" },
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const char *fen = rows[i].mover == DAMA_WHITE ? "W:W32:B19" : "B:W32:B19";
        const dama_game *game = game_of(variant_named("international"), DAMA_STANDARD, fen);
        const dama_turn *turn = dama_game_turn(game);
        analysis found = { true, .count = 1 };
        found.lines[0] = (dama_line){ 1, rows[i].score, rows[i].verdict, .length = 1,
                                      .moves = { turn->legal.moves[0] } };
        autojson *view = analysis_view(&found, game, &(node){ .position = turn->position }, false);
        const json_t *line = json_array_get(json_object_get(view, "lines"), 0);
        cr_expect_str_eq(field_text(line, "score"), rows[i].line);
        cr_expect_str_eq(field_text(view, "verdict"), rows[i].position);
    }
}
