dama.variant("sri-lankan", {
    base = "canadian",
    mirrored = true,

    title = "Sri Lankan draughts",
    perft = { 11, 121, 1222, 10053, 79049, 584100, 4369366, 31839056 },
    help = {
        {
            heading = "The game",
            text = [[Thirty men a side play on a 12x12 board, with the long diagonal on the right.
                Men step diagonally forward and capture forwards or backwards. Kings slide,
                and capture from any distance. You must take the most pieces, and a man is
                crowned only if its move ends on the last row. A player who cannot move has
                lost.]],
            fen = "W:W43-72:B1-30",
        },
        {
            heading = "Readings",
            text = [[No source numbers the squares, so 1 is at the top left. The draws are taken
                from Canadian draughts. An older game of the island, with backward steps and
                optional captures, is not this one.]],
        },
    },
})
