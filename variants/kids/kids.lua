dama.variant("kids", {
    base = "international",
    width = 6,
    height = 6,
    rows = 2,
    draws = "tournament",

    title = "Draughts for kids",
    perft = { 5, 25, 106, 369, 1301, 4214, 12912, 39526, 113614, 329982, 933564, 2678979 },
    help = {
        {
            heading = "The game",
            text = [[A short game to learn on, with six men a side on a 6x6 board. Men step
                diagonally forward and capture forwards or backwards. Kings slide, and capture
                from any distance. You must take the most pieces, and a man is crowned only if
                its move ends on the last row. A player who cannot move has lost.]],
            fen = "W:W13-18:B1-6",
        },
        {
            heading = "Captures",
            text = [[Jump over a piece to the empty square behind it, and go on jumping while you
                can.]],
            fen = "W:W16:B13,8",
            move = "16x6",
        },
        {
            heading = "Readings",
            text = [[No source gives its draws, so they are those of International tournaments.]],
        },
    },
})
