dama.variant("nigerian", {
    base = "international",
    mirrored = true,
    precedence = "free",
    draws = { repetitions = 3, { kind = "no-progress", moves = 25 } },

    title = "Nigerian draughts",
    help = {
        {
            heading = "The game",
            text = [[Twenty men a side play on a 10x10 board, with the long diagonal on the right.
                Men step diagonally forward and capture forwards or backwards. Capturing is
                compulsory and must be carried to its end, but you may choose any capture.
                Kings slide, and capture from any distance. A man is crowned only if its move
                ends on the last row.]],
            fen = "W:W31-50:B1-20",
        },
        {
            heading = "Winning and drawing",
            text = [[A player who cannot move has lost. The game is drawn by a third repetition, or
                after 25 moves each with no capture and no man moving.]],
        },
        {
            heading = "Readings",
            text = [[There is one source. A king that can go on capturing from some landing square
                must choose such a square, as in Russian draughts. Its count of moves with
                kings only is taken to mean that no man moves.]],
        },
    },
})
