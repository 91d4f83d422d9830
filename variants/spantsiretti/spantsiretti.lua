dama.variant("spantsiretti", {
    base = "russian",
    width = 10,
    rows = 3,

    title = "Spantsiretti",
    game_type = "41,W,10,8,A0,0",
    capture_mark = ":",
    perft = { 9, 81, 658, 4265 },
    help = {
        {
            heading = "The game",
            text = [[Russian draughts on a board ten wide and eight high, with fifteen men a side.
                Men step diagonally forward and capture forwards or backwards. Capturing is
                compulsory and must be carried to its end, but you may choose any capture.
                Kings slide, and capture from any distance.]],
            fen = "W:Wa1-i3:Bb6-j8",
        },
        {
            heading = "Crowning",
            text = [[A man that reaches the last row during a capture is crowned there, and goes on
                capturing as a king.]],
            fen = "W:Wb6:Bc7,g5",
            move = "b6:h4",
        },
        {
            heading = "Winning and drawing",
            text = [[A player who cannot move has lost. The draws are those of Russian draughts,
                but for the rule about the long diagonal, which this board lacks.]],
        },
    },
    -- Model-translated.
    translations = {
        ru = {
            title = "Шашки Спанцирети",
            help = {
                {
                    heading = "Игра",
                    text = [[Русские шашки на доске в десять полей шириной и восемь высотой, по
                        пятнадцать шашек у каждого. Простая ходит по диагонали вперёд, а
                        бьёт и вперёд, и назад. Бить обязательно и до конца, но выбор
                        взятия за вами. Дамка ходит и бьёт на любое расстояние.]],
                    fen = "W:Wa1-i3:Bb6-j8",
                },
                {
                    heading = "Превращение",
                    text = [[Простая, достигшая последнего ряда во время взятия, сразу
                        становится дамкой и продолжает бить как дамка.]],
                    fen = "W:Wb6:Bc7,g5",
                    move = "b6:h4",
                },
                {
                    heading = "Победа и ничья",
                    text = [[Проигрывает тот, кто не может сделать ход. Ничьи те же, что в
                        русских шашках, кроме правила о большой дороге: на этой доске её
                        нет.]],
                },
            },
        },
    },
})
