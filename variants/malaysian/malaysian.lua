dama.variant("malaysian", {
    base = "canadian",
    man = { captures = "forward-diagonal" },
    promotion = "stop",

    title = "Malaysian draughts",
    help = {
        {
            heading = "The game",
            text = [[Thirty men a side play on a 12x12 board. Men step and capture diagonally
                forward only, and a move ends when the man is crowned. Kings slide, and
                capture from any distance. You must take the most pieces. A player who cannot
                move has lost.]],
            fen = "W:W43-72:B1-30",
        },
        {
            heading = "Readings",
            text = [[Players draw lots to open; here White does. In real play a piece that misses a
                capture is lifted, and here capturing is compulsory instead. The draws are
                taken from Canadian draughts.]],
        },
    },
})
