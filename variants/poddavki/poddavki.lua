dama.variant("poddavki", {
    base = "russian",
    goal = "lose-all",
    draws = { repetitions = 3 },

    title = "Poddavki",
    capture_mark = ":",
    perft = { 7, 49, 302, 1469, 7482, 37986, 190146, 929899 },
    help = {
        {
            heading = "The game",
            text = [[Russian draughts played to lose: you win when you have no pieces or no move.
                Men step diagonally forward and capture forwards or backwards. Capturing is
                compulsory and must be carried to its end, but you may choose any capture.
                Kings slide, and capture from any distance. A man crowned during a capture
                goes on as a king.]],
            fen = "W:Wa1-g3:Bb6-h8",
        },
        {
            heading = "Strategy",
            text = [[Do not hurry to give men away. Keep many moves in hand, and then make one
                opposing piece take them all, one after another.]],
        },
        {
            heading = "Readings",
            text = [[No source gives its draws, so only a third repetition draws.]],
        },
    },
    -- Model-translated.
    translations = {
        ru = {
            title = "Поддавки",
            help = {
                {
                    heading = "Игра",
                    text = [[Русские шашки наоборот: побеждает тот, у кого не осталось шашек
                        или ходов. Простая ходит по диагонали вперёд, а бьёт и вперёд, и
                        назад. Бить обязательно и до конца, но выбор взятия за вами. Дамка
                        ходит и бьёт на любое расстояние. Простая, ставшая дамкой во время
                        взятия, продолжает бить как дамка.]],
                    fen = "W:Wa1-g3:Bb6-h8",
                },
                {
                    heading = "Стратегия",
                    text = [[Не спешите отдавать шашки. Берегите запас ходов, а затем заставьте
                        одну шашку соперника побить их все.]],
                },
                {
                    heading = "Толкования",
                    text = [[Правил о ничьей в источниках нет, поэтому ничью даёт только
                        троекратное повторение.]],
                },
            },
        },
    },
})
