dama.variant("hexdame", {
    base = "international",
    shape = "hexagons",
    width = 9,
    height = 9,
    notation = "algebraic",
    start = "W:Wa1-d1,a2-d2,a3-d3,a4-d4:Bf6-i6,f7-i7,f8-i8,f9-i9",
    man = { moves = { "forward", "forward-diagonal" }, captures = "all" },
    king = { moves = "all", captures = "all" },
    draws = { repetitions = 3 },

    title = "Hexdame",
    help = {
        {
            heading = "The game",
            text = [[Christian Freeling made this game in 1979: International draughts on 61
                hexagons. A man steps to any of the three cells ahead, and is crowned if its
                move ends on either of the two far edges. A king slides in all six directions.]],
            fen = "W:Wa1-d1,a2-d2,a3-d3,a4-d4:Bf6-i6,f7-i7,f8-i8,f9-i9",
        },
        {
            heading = "Captures",
            text = [[Every piece captures in all six directions, and a king from any distance. You
                must take the most pieces. Victims are lifted when the move is over.]],
            fen = "W:Wd4:Be5,g6",
            move = "d4xh6",
        },
        {
            heading = "Winning and drawing",
            text = [[A player who cannot move has lost. The game is drawn by a third repetition or
                by agreement.]],
        },
    },
})
