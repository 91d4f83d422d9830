dama.variant("lasca", {
    base = "english",
    width = 7,
    height = 7,
    notation = "numbers-from-bottom-left",
    bottom = "white",
    rows = 3,
    first = "white",
    removal = "stack",
    draws = { repetitions = 3 },

    title = "Lasca",
    aliases = { "laska" },
    help = {
        {
            heading = "The game",
            text = [[Emanuel Lasker published this game in 1911. Eleven men a side play on 25
                squares, and White opens. Men step and capture diagonally forward, and kings
                one square either way. Capturing is compulsory and must be carried to its end,
                but crowning ends a move.]],
            fen = "W:W1-11:B15-25",
        },
        {
            heading = "Columns",
            text = [[No piece leaves the board. What you jump goes to the bottom of your column. Of
                a column you take only the top, and the rest belongs to the piece that is then
                on top. A column moves whole, as its top piece does, and a captured king is a
                king again once it is uncovered.]],
            fen = "W:W9:B13,24:S13=ww",
            move = "9x17",
        },
        {
            heading = "Winning and drawing",
            text = [[A player who cannot move has lost. A column with many of your own pieces on
                top is strong, and one with a single guard over its prisoners is a risk.]],
        },
        {
            heading = "Readings",
            text = [[You may choose any capture: Lasker's words on the longest run are read as
                advice. No column is jumped twice in one move. No source gives its draws, so
                only a third repetition draws.]],
        },
    },
})
