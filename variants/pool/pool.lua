dama.variant("pool", {
    base = "russian",
    notation = "numbers",
    first = "black",
    promotion = "at-end",
    draws = {
        repetitions = 3,
        { kind = "no-progress", moves = 30 },
        { kind = "ending", moves = 13, against_lone_king = { fewest = 3, most = 3, kings = 3 } },
    },

    title = "Pool checkers",
    game_type = "23,B,8,8,N1,0",
    perft = { 7, 49, 302, 1469, 7482, 37986, 190146, 929896, 4570534, 22435955 },
    help = {
        {
            heading = "The game",
            text = [[Twelve men a side stand on an 8x8 board, and Black opens. Men step
                diagonally forward and capture forwards or backwards. Kings slide, and
                capture from any distance.]],
            fen = "B:W21-32:B1-12",
        },
        {
            heading = "Captures",
            text = [[Capturing is compulsory and must be carried to its end, but you may choose
                any capture. A man that only passes through the last row stays a man.]],
            fen = "W:W9:B6,7,12",
            move = "9x11",
        },
        {
            heading = "Winning and drawing",
            text = [[A player who cannot move has lost. The game is drawn by a third repetition,
                or after 30 moves each with no capture and no man moving. Three kings have
                13 moves to catch a lone king.]],
        },
        {
            heading = "Strategy",
            text = [[Three kings catch one only if they hold the long diagonal, so race for it as
                soon as kings appear.]],
        },
    },
})
