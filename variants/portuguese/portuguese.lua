dama.variant("portuguese", {
    base = "spanish",

    title = "Portuguese draughts",
    game_type = "28,W,8,8,N1,1",
    perft = { 7, 49, 302, 1469, 7361, 36473, 177532, 828783 },
    help = {
        {
            heading = "The game",
            text = [[Twelve men a side play on an 8x8 board, with square 1 in White's right-hand
                corner. Men step and capture diagonally forward only, and a move ends when the
                man is crowned. Kings slide, and capture from any distance.]],
            fen = "W:W1-12:B21-32",
        },
        {
            heading = "Which capture",
            text = [[Capturing is compulsory. Take the most pieces, and if that is equal, the most
                kings. Victims are lifted when the move is over.]],
            fen = "W:WK1:B19,29",
            move = "1x28",
        },
        {
            heading = "Winning and drawing",
            text = [[A player who cannot move has lost. The game is drawn by a third repetition, or
                after 20 moves each with no capture and no crowning. Three kings, one of them
                on the long diagonal, have 12 moves to catch a lone king. The play is that of
                Spanish draughts; only the colour of the squares differs.]],
        },
    },
    -- Model-translated.
    translations = {
        pt = {
            title = "Damas portuguesas",
            help = {
                {
                    heading = "O jogo",
                    text = [[Doze pedras de cada lado jogam num tabuleiro 8x8, com a casa 1 no
                        canto direito das brancas. As pedras andam e capturam só para a
                        frente, na diagonal, e o lance termina quando a pedra é coroada. A
                        dama anda e captura a qualquer distância.]],
                    fen = "W:W1-12:B21-32",
                },
                {
                    heading = "Qual captura",
                    text = [[A captura é obrigatória. Tome o maior número de peças e, em caso
                        de igualdade, o maior número de damas. As peças capturadas saem no
                        fim do lance.]],
                    fen = "W:WK1:B19,29",
                    move = "1x28",
                },
                {
                    heading = "Vitória e empate",
                    text = [[Perde quem não pode jogar. A partida empata na terceira repetição,
                        ou após 20 lances de cada lado sem captura nem coroação. Três
                        damas, uma delas na grande diagonal, têm 12 lances para apanhar
                        uma dama sozinha. Joga-se como nas damas espanholas; só muda a cor
                        das casas.]],
                },
            },
        },
    },
})
