/* Moves tapped in and typed, as a player would. */
#include "transcript.h"

TestSuite(session_input, .timeout = 120);

Test(session_input, taps)
{
    static const transcript rows[] = {
        { "piece, then square", "tap 32 | held=32 | cell.28.marks~end | tap 28 | fen=B:W28:B1",
          .flags.opponent = "friend", .flags.fen = "W:W32:B1" },
        { "another piece is picked up", "tap 32 | tap 35 | tap 30 | fen=B:W30,32:B1",
          .flags.opponent = "friend", .flags.fen = "W:W32,35:B1" },
        { "a second tap puts it down", "tap 32 | tap 32 | !tap 28 | ply=0",
          .flags.fen = "W:W32:B1" },
        { "a shared end waits for the route", "tap 13 | tap 16 | ply=0 | tap 24 | fen=B:WK16:B44",
          .flags.opponent = "friend", .flags.fen = "W:WK13:B19,21,33,44" },
        { "the other route", "tap 13 | tap 16 | tap 35 | fen=B:WK16:B33",
          .flags.opponent = "friend", .flags.fen = "W:WK13:B19,21,33,44" },
        { "the route alone", "tap 13 | tap 35 | fen=B:WK16:B33", .flags.opponent = "friend",
          .flags.fen = "W:WK13:B19,21,33,44" },
        { "backing out", "tap 13 | tap 16 | untap | untap | !tap 24 | ply=0 | !untap",
          .flags.opponent = "friend", .flags.fen = "W:WK13:B19,21,33,44" },
        { "backing out halfway", "tap 13 | tap 16 | untap | tap 24 | fen=B:WK16:B44",
          .flags.opponent = "friend", .flags.fen = "W:WK13:B19,21,33,44" },
        { "an end that is also a stop is the end when tapped again",
          "tap 41 | tap 23 | ply=0 | count.stepped=1 | tap 23 | ply=1 | cell.23.marks~to | "
          "event.moved.motion.seen=1",
          .flags.opponent = "friend", .flags.fen = "B:WK1,20,28,K29,30:BK41" },
        { "a jumped piece stays as a ghost until the move ends",
          "tap 41 | tap 23 | cell.28.side=white | cell.28.marks~ghost | cell.23.king=true | "
          "event.stepped.motion.legs.0.left=",
          .flags.opponent = "friend", .flags.fen = "B:WK1,20,28,K29,30:BK41" },
        { "in Turkish it is lifted at once",
          "tap a1 | tap a4 | ply=0 | cell.a3.side= | cell.a3.marks= | cell.a4.king=true | "
          "event.stepped.motion.legs.0.left!= | untap | cell.a3.side=black",
          .flags.opponent = "friend", .flags.variant = "turkish", .flags.fen = "W:WKa1:Ba3,c4" },
        { "a circle", "tap 38 | tap 38 | fen=B:W38:B", .flags.opponent = "friend",
          .flags.fen = "W:W38:B22,23,32,33" },
        { "a king's circle", "tap a2 | tap a2 | fen=B:WKa2:B", .flags.opponent = "friend",
          .flags.variant = "turkish", .flags.fen = "W:WKa2:Bd2,a4,f4,c6" },
        { "only pieces that must capture are marked",
          "cell.32.marks~must-capture | cell.35.marks= | !tap 35 | reply.error~32x21 | "
          "new | cell.32.marks=",
          .flags.fen = "W:W32,35:B27" },
        { "a refusal says why",
          "!tap 28 | reply.error~no piece on 28 | !tap 20 | reply.error~opponent | "
          "!tap 46 | reply.error~cannot move | !tap 99 | !tap 32x" },
        { "a smaller capture is refused with the greater one, and its victims",
          "!tap 40 | reply.error~2 pieces | !tap 29 | reply.error~2 pieces | cell.28.marks~cause | "
          "cell.18.marks~cause | cell.34.marks= | board.arrow.2=12 | tap 32 | cell.28.marks= | "
          "board.arrow= | refused=",
          .flags.fen = "W:W32,40:B28,18,34,6" },
        { "a piece that cannot move shows what blocks it",
          "!tap 47 | cell.41.marks~cause | cell.42.marks~cause | cell.47.marks= | 32-28 | "
          "!tap 3 | cell.41.marks= | cell.8.marks~cause | cell.9.marks~cause",
          .flags.opponent = "friend" },
        { "a typed move is refused with where the piece can go",
          "!32-23 | cell.27.marks~end | cell.28.marks~end | !37-32 | cell.32.marks~cause" },
        { "a variant's own order is named as soon as the piece is taken up",
          "!tap 45 | reply.error~greatest value | cell.28.marks~cause", .flags.variant = "frisian",
          .flags.fen = "W:W32,45:BK28,40" },
        { "a route that does not go on", "tap 13 | tap 16 | !tap 2 | held=13",
          .flags.fen = "W:WK13:B19,21,33,44" },
        { "undo puts the piece down",
          "tap 32 | tap 28 | tap 18 | undo | held=", .flags.opponent = "friend" },
        { "new puts the piece down",
          "tap 32 | tap 28 | tap 18 | new | held=", .flags.opponent = "friend" },
        { "resign puts the piece down",
          "tap 32 | tap 28 | tap 18 | resign | held=", .flags.opponent = "friend" },
        { "reload puts the piece down",
          "tap 32 | tap 28 | tap 18 | reload | held=", .flags.opponent = "friend" },
    };
    play_transcripts(rows, COUNT_OF(rows));
}

Test(session_input, typing)
{
    static const transcript rows[] = {
        { "whatever a file may say", "new russian | cd4 | move 1... f6-g5!? | moves=1. c3-d4 f6-g5",
          .flags.opponent = "friend" },
        { "a square alone shows where its piece can go",
          "32 | ply=0 | held= | event.shown.text~27, 28" },
        { "a few moves are asked for by number",
          "13x16 | ply=0 | question.options.1!= | !3 | question!= | 2 | ply=1 | question=",
          .flags.opponent = "friend", .flags.fen = "W:WK13:B19,21,33,44" },
        { "or by another move", "13x16 | 13x24x38x16 | fen=B:WK16:B44", .flags.opponent = "friend",
          .flags.fen = "W:WK13:B19,21,33,44" },
    };
    play_transcripts(rows, COUNT_OF(rows));
}
