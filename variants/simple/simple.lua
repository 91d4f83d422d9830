dama.variant("simple", {
    base = "russian",
    crowning = "none",

    title = "Simple draughts",
    capture_mark = ":",
    help = {
        {
            heading = "The game",
            text = [[Russian draughts with no kings. Men step diagonally forward and capture
                forwards or backwards. Capturing is compulsory and must be carried to its end,
                but you may choose any capture.]],
            fen = "W:Wa1-g3:Bb6-h8",
        },
        {
            heading = "The last row",
            text = [[A man on the last row stays a man, and can leave it only by capturing
                backwards. A player who cannot move has lost. Every step uses up one of your
                moves, so slowness wins.]],
            fen = "W:Wd8:Bc7",
            move = "d8:b6",
        },
        {
            heading = "Readings",
            text = [[Only one source describes it, and gives no draws of its own.]],
        },
    },
    -- Model-translated.
    translations = {
        ru = {
            title = "Простые шашки",
            help = {
                {
                    heading = "Игра",
                    text = [[Русские шашки без дамок. Простая ходит по диагонали вперёд, а бьёт
                        и вперёд, и назад. Бить обязательно и до конца, но выбор взятия за
                        вами.]],
                    fen = "W:Wa1-g3:Bb6-h8",
                },
                {
                    heading = "Последний ряд",
                    text = [[На последнем ряду простая остаётся простой и может уйти оттуда
                        только взятием назад. Проигрывает тот, кто не может сделать ход.
                        Каждый шаг тратит запас ходов, так что выигрывает неторопливый.]],
                    fen = "W:Wd8:Bc7",
                    move = "d8:b6",
                },
                {
                    heading = "Толкования",
                    text = [[Игру описывает лишь один источник, и своих правил о ничьей в нём
                        нет.]],
                },
            },
        },
    },
})
dama.weights("simple", { free_run = 0, advance = -2 })
