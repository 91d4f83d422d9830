dama.variant("gothic", {
    base = "english",
    squares = "all",
    notation = "algebraic",
    bottom = "white",
    rows = 2,
    first = "white",
    man = { captures = { "forward", "forward-diagonal", "sideways" } },
    king = { moves = "all", captures = "all" },
    precedence = "most",
    promotion = "at-end",

    title = "Gothic checkers",
    help = {
        {
            heading = "The game",
            text = [[An old German game, with sixteen men a side on all the squares of two rows. A
                man steps diagonally forward. A king steps and captures one square in any of
                eight directions.]],
            fen = "W:Wa1-h2:Ba7-h8",
        },
        {
            heading = "Captures",
            text = [[A man captures forwards, diagonally forwards or sideways. You must take the
                most pieces.]],
            fen = "W:Wc3:Bc4,d5",
            move = "c3xe5",
        },
        {
            heading = "Readings",
            text = [[A player who cannot move has lost. Kings do not fly, though one source is
                unclear on that. A man is crowned only if its move ends on the last row. The
                draws are taken from English draughts.]],
        },
    },
})
dama.weights("gothic", { king = 200 })
