dama.variant("jamaican", {
    base = "pool",
    mirrored = true,
    notation = "algebraic-from-top",
    bottom = "black",

    title = "Jamaican draughts",
    game_type = "23,B,8,8,A1,1",
    perft = { 7, 49, 302, 1469, 7482, 37986, 190146, 929896 },
    help = {
        {
            heading = "The game",
            text = [[Pool checkers on a mirrored board. Black opens, and has a1 in the right-hand
                corner. Men step diagonally forward and capture forwards or backwards.
                Capturing is compulsory and must be carried to its end, but you may choose any
                capture. Kings slide, and capture from any distance. A man that only passes
                through the last row stays a man.]],
            fen = "B:Wb6-h8:Ba1-g3",
        },
        {
            heading = "Winning and drawing",
            text = [[A player who cannot move has lost. The game is drawn by a third repetition, or
                after 30 moves each with no capture and no man moving. Three kings have 13
                moves to catch a lone king.]],
        },
        {
            heading = "Readings",
            text = [[The squares are named by letter and number, as PDN registers it. The draws are
                taken from Pool checkers.]],
        },
    },
})
