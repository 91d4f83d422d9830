/* Moves, undo and redo, hints, resigning, and changing one's mind while the computer thinks. */
#include "transcript.h"

#include "support/names.h"

TestSuite(session_play, .timeout = 120);

Test(session_play, moves_and_undo)
{
    static const transcript rows[] = {
        { "the computer answers, and cannot be moved for",
          "32-28 | thinking=true | !19-23 | wait | ply=2 | count.moved=2 | thinking=false" },
        { "undo and redo take the computer's answer too",
          "new turkish | e3-e4 | wait | undo | ply=0 | actions!~undo | !undo | redo | "
          "ply=2 | thinking=false | !redo" },
        { "undo leaves the computer's opening move", "new black | wait | !undo | ply=1" },
        { "between friends undo takes one move, and a new move ends redo",
          "32-28 19-23 28x19 | strips.1.taken=1 | undo | strips.1.taken=0 | undo | ply=1 | "
          "line.1.undone=true | 18-23 | !redo",
          .flags.opponent = "friend" },
        { "the rest can be redone after one move is played again",
          "32-28 19-23 28x19 | undo | undo | undo | 32-28 | redo | redo | "
          "moves=1. 32-28 19-23 2. 28x19 | pdn!~undone",
          .flags.opponent = "friend" },
        { "what was only tried is not redone",
          "32-28 | try 18-23 37-32 | return | undo | annotated=true | last | ply=1 | !redo | "
          "undo | try 32-28 20-25 | return | redo | !redo | alternatives.0.quiet=",
          .flags.opponent = "friend" },
        { "undo reopens a finished game",
          "32x21 | result=white | reason=no-pieces | !hint | undo | result=ongoing | redo | "
          "result=white | count.ended=1 | autosave~[Result \"2-0\"]",
          .flags.fen = "W:W32:B27" },
        { "resigning is taken back before any move",
          "32-28 | resign | result=black | reason=resignation | thinking=false | !resign | "
          "undo | ply=1 | thinking=true" },
        { "between friends the side to move resigns", "32-28 | resign | result=white",
          .flags.opponent = "friend" },
        { "a game cannot be ended while looking back",
          "32-28 19-23 | first | !resign | !draw | actions!~resign | last | undo | resign",
          .flags.opponent = "friend" },
        { "the computer does not move in an earlier position",
          "32-28 | wait | back | thinking=false | first | !back | last | ply=2 | !forward" },
        { "moves are numbered from the variant's first mover",
          "19-23 32-27 | moves=1... 19-23 2. 32-27 | line.0.opens= | line.1.number=2",
          .flags.opponent = "friend", .flags.fen = "B:W32:B19" },
    };
    play_transcripts(rows, COUNT_OF(rows));
}

Test(session_play, searches)
{
    static const transcript rows[] = {
        { "a hint finds the shot and plays nothing",
          "hint | wait | event.hint.move=27-22 | board.arrow=[\"27\",\"22\"] | ply=0",
          .flags.fen = "W:W27,32,37:B6,9,17,19" },
        { "a move drops the hint that was on its way",
          "hint | 32-28 | wait | count.hint=", .flags.opponent = "friend" },
        { "undo drops a search without a move", "32-28 | undo | wait | ply=0 | count.moved=1" },
        { "new drops a search without a move", "32-28 | new | wait | ply=0 | count.moved=1" },
        { "back drops a search without a move", "32-28 | back | wait | ply=0 | count.moved=1" },
        { "first drops a search without a move", "32-28 | first | wait | ply=0 | count.moved=1" },
        { "hurrying brings the answer", "level endless | 32-28 | hurry | wait | ply=2" },
        { "so does a lower level", "level endless | 32-28 | level easy | wait | ply=2" },
    };
    play_transcripts(rows, COUNT_OF(rows));
}

Test(session_play, every_variant_starts_and_answers_a_move)
{
    const dama_variant *variant = NULL;
    for (size_t i = 0; (variant = dama_setup_variant_at(shipped_setup(), i)); i++) {
        const dama_turn *turn = dama_game_turn(game_of(variant, DAMA_STANDARD, NULL));
        g_autofree char *steps = g_strdup_printf(
            "new %s %s | ply=0 | move %s | wait | ply=2 | count.error= | variant=%s", variant->name,
            side_names[turn->position.turn], dama_move_write(turn, turn->legal.moves).text,
            variant->name);
        play_transcripts(&(transcript){ variant->name, steps }, 1);
    }
}
