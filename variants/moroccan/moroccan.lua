dama.variant("moroccan", {
    base = "spanish",
    precedence = "most",

    title = "Moroccan draughts",
    help = {
        {
            heading = "The game",
            text = [[Twelve men a side play on the Spanish board. Men step and capture diagonally
                forward only, and a move ends when the man is crowned. Kings slide, and
                capture from any distance. You must take the most pieces, and kings count for
                no more than men.]],
            fen = "W:W1-12:B21-32",
        },
        {
            heading = "Winning and drawing",
            text = [[A player who cannot move has lost. The game is drawn by a third repetition, or
                after 20 moves each with no capture and no crowning. Three kings, one of them
                on the long diagonal, have 12 moves to catch a lone king.]],
        },
        {
            heading = "Readings",
            text = [[There is one source, which gives the same game for Algeria, Tunisia and
                Myanmar. The draws are taken from Spanish draughts.]],
        },
    },
})
