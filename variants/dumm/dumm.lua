dama.variant("dumm", {
    base = "international",
    width = 14,
    height = 14,
    rows = 6,
    draws = "tournament",

    title = "Dumm",
    perft = { 13, 169, 2042, 20513, 195333, 1710812, 15007858 },
    help = {
        {
            heading = "The game",
            text = [[International draughts from South Africa, with 42 men a side on a 14x14 board.
                Men step diagonally forward and capture forwards or backwards. Kings slide,
                and capture from any distance. You must take the most pieces, and a man is
                crowned only if its move ends on the last row. A player who cannot move has
                lost.]],
            fen = "W:W57-98:B1-42",
        },
        {
            heading = "Readings",
            text = [[No source says how the board lies or is numbered, so both are as in
                International draughts, and the draws are those of its tournaments.]],
        },
    },
})
