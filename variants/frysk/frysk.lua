dama.variant("frysk", {
    base = "frisian",
    rows = 1,

    title = "Frysk!",
    aliases = { "97" }, -- the GameType that lidraughts writes
    help = {
        {
            heading = "The game",
            text = [[It is Frisian draughts with five men a side. Men step diagonally forward,
                and kings slide along diagonals. Both capture in eight directions; along a
                row or column only the dark squares count.]],
            fen = "W:W46-50:B1-5",
        },
        {
            heading = "Captures and kings",
            text = [[You must take the greatest value, a king being worth just under two men, and
                with a king if that is equal. While you have a man, the same king may make
                only three quiet moves in a row.]],
            fen = "W:W36:B26,17,5",
            move = "36x18",
        },
        {
            heading = "Winning and drawing",
            text = [[A player who cannot move has lost. Two kings have 7 moves to catch a lone
                king, and king against king is drawn after 2 moves each.]],
        },
        {
            heading = "Strategy",
            text = [[It is an ending from the first move. Two kings usually beat one, so a single
                man decides the game.]],
        },
    },
})
