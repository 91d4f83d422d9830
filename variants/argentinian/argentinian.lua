dama.variant("argentinian", {
    base = "spanish",
    king = { range = "halting" },
    precedence = { "most", "by-king", "most-kings" },

    title = "Argentinian draughts",
    help = {
        {
            heading = "The game",
            text = [[Twelve men a side play on the Spanish board. Men step and capture diagonally
                forward only, and a move ends when the man is crowned. Kings slide, and
                capture from any distance. A king must land right behind each piece that it
                takes.]],
            fen = "W:WK1:B19,29",
            move = "1x23",
        },
        {
            heading = "Which capture",
            text = [[Take the most pieces. If that is equal, capture with a king rather than a man,
                and then take the most kings.]],
        },
        {
            heading = "Winning and drawing",
            text = [[A player who cannot move has lost. The game is drawn by a third repetition, or
                after 20 moves each with no capture and no crowning. Three kings, one of them
                on the long diagonal, have 12 moves to catch a lone king.]],
        },
        {
            heading = "Readings",
            text = [[Sources differ on where the most kings ranks, and on who opens; here it is
                last, and White does. The draws are taken from Spanish draughts.]],
        },
    },
})
