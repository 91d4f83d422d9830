dama.variant("croda", {
    base = "turkish",
    rows = 3,
    man = { moves = { "forward", "forward-diagonal" }, captures = "orthogonal" },
    removal = "at-end",
    draws = { repetitions = 3 },

    title = "Croda",
    help = {
        {
            heading = "The game",
            text = [[Ljuban Dedić made this game in 1995. Each side has 24 men on all the squares
                of three rows. A man steps forward, straight or diagonally, and is crowned if
                its move ends on the last row. A king slides along rows and columns.]],
            fen = "W:Wa1-h3:Ba6-h8",
        },
        {
            heading = "Captures",
            text = [[Every piece captures along rows and columns, backwards too, and a king from
                any distance. You must take the most pieces. Victims are lifted when the move
                is over.]],
            fen = "W:Wd4:Bd5,e6,f5",
            move = "d4xf4",
        },
        {
            heading = "Readings",
            text = [[A player who cannot move has lost. One source lets men step sideways; the
                others do not, and nor does this. A third repetition draws. Where neither side
                can win, agree a draw.]],
        },
    },
})
dama.weights("croda", { king = 300 })
