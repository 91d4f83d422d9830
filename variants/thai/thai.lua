dama.variant("thai", {
    base = "english",
    notation = "numbers-from-bottom",
    bottom = "black",
    rows = 2,
    king = { range = "halting" },
    removal = "at-once",
    turn_back = true,
    draws = { repetitions = 3, { kind = "no-advance", moves = 40 } },

    title = "Thai draughts",
    aliases = { "makhos" },
    game_type = "31,B,8,8,N2,0",
    capture_mark = "-",
    perft = { 7, 49, 392, 3136, 26592, 218695, 1820189, 14533014 },
    help = {
        {
            heading = "The game",
            text = [[Mak-hos is played with eight men a side on an 8x8 board. Black sits at the
                bottom and opens. Men step and capture diagonally forward, and are crowned
                on the last row, where their move ends.]],
            fen = "B:W1-8:B25-32",
        },
        {
            heading = "Kings",
            text = [[A king slides along a diagonal and captures from any distance, but must land
                right behind its victim. Victims are lifted at once, so the king may then
                turn straight back.]],
            fen = "B:W1,16,23:BK19",
            move = "19-26-12",
        },
        {
            heading = "Winning and drawing",
            text = [[Capturing is compulsory, and you may choose any capture. A player who cannot
                move has lost. The game is drawn by a third repetition, or after 40 moves
                each with no capture and no man advancing.]],
        },
        {
            heading = "Strategy",
            text = [[You always know where a capturing king will land, which makes it easy to
                trap. With so few men, each one counts.]],
        },
    },
})

dama.weights("thai", { king = 250 })
