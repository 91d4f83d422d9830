local start = "W:Wc1,e1,g1,d2,f2,h2,e3,g3,f4,h4,g5,h6:Ba3,b4,a5,c5,b6,d6,a7,c7,e7,b8,d8,f8"

dama.variant("diagonal", {
    base = "russian",
    start = start,

    title = "Diagonal draughts",
    capture_mark = ":",
    help = {
        {
            heading = "The game",
            text = [[Russian draughts in which the two sides face each other across the long
                diagonal. Men step diagonally forward and capture forwards or backwards.
                Capturing is compulsory and must be carried to its end, but you may choose any
                capture. Kings slide, and capture from any distance.]],
            fen = start,
        },
        {
            heading = "Crowning",
            text = [[Forward is still up the board for White, and the crowning rows are the usual
                ones. Some men start only two steps from a crown. A man crowned during a
                capture goes on as a king.]],
        },
        {
            heading = "Readings",
            text = [[A player who cannot move has lost. The draws are taken from Russian draughts.
                An older game of this name on 10x10 is not this one.]],
        },
    },
    -- Model-translated.
    translations = {
        ru = {
            title = "Диагональные шашки",
            help = {
                {
                    heading = "Игра",
                    text = [[Русские шашки, в которых стороны стоят по обе стороны большой
                        дороги. Простая ходит по диагонали вперёд, а бьёт и вперёд, и
                        назад. Бить обязательно и до конца, но выбор взятия за вами. Дамка
                        ходит и бьёт на любое расстояние.]],
                    fen = start,
                },
                {
                    heading = "Превращение",
                    text = [[Белые по-прежнему идут вверх, и дамочные ряды обычные. Некоторым
                        простым до дамки всего два шага. Простая, ставшая дамкой во время
                        взятия, продолжает бить как дамка.]],
                },
                {
                    heading = "Толкования",
                    text = [[Проигрывает тот, кто не может сделать ход. Ничьи взяты из русских
                        шашек. Старая игра с тем же названием на доске 10x10 отличается от
                        этой.]],
                },
            },
        },
    },
})
