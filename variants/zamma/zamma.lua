dama.variant("zamma", {
    base = "international",
    shape = "alquerque",
    width = 9,
    height = 9,
    notation = "algebraic",
    start = "B:Wa1-i4,f5-i5:Ba5-d5,a6-i9",
    man = { moves = { "forward", "forward-diagonal" }, captures = "all" },
    king = { moves = "all", captures = "all" },
    draws = { repetitions = 3 },

    title = "Zamma",
    help = {
        {
            heading = "The game",
            text = [[A game of North Africa, with forty men a side on 81 points. Black opens. A man
                steps along a line, forward or diagonally forward, and is crowned if its move
                ends on the last row. A king slides along any line.]],
            fen = "B:Wa1-i4,f5-i5:Ba5-d5,a6-i9",
        },
        {
            heading = "Captures",
            text = [[Every piece captures along any line, and a king from any distance. You must
                take the most pieces. Victims are lifted when the move is over.]],
            fen = "W:Wc3:Bd4,e6",
            move = "c3xe7",
        },
        {
            heading = "Winning and drawing",
            text = [[A player who cannot move has lost. A third repetition draws.]],
        },
    },
})
