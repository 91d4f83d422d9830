dama.variant("brazilian", {
    base = "russian",
    precedence = "most",
    promotion = "at-end",

    title = "Brazilian draughts",
    game_type = "26,W,8,8,A0,0",
    perft = { 7, 49, 302, 1469, 7473, 37628, 187302, 907830, 4431766, 21560022 },
    help = {
        {
            heading = "The game",
            text = [[It is International draughts on an 8x8 board, with twelve men a side. Men
                step diagonally forward and capture in all four diagonal directions. Kings
                slide, and capture from any distance. White opens.]],
            fen = "W:Wa1-g3:Bb6-h8",
        },
        {
            heading = "Captures",
            text = [[You must take the most pieces, and they are lifted when the move is over. A
                man is crowned only if it comes to rest on the last row.]],
            fen = "W:Wb6:Bc7,e7,h6",
            move = "b6xf6",
        },
        {
            heading = "Winning and drawing",
            text = [[A player who cannot move has lost. The draws are those of Russian draughts:
                a third repetition, 15 moves each by kings alone, and limits on endings with
                few pieces.]],
        },
        {
            heading = "Strategy",
            text = [[The duty to take the most lets you dictate your opponent's reply, and on so
                small a board a shot is never far away.]],
        },
    },
    -- Model-translated.
    translations = {
        pt = {
            title = "Damas brasileiras",
            help = {
                {
                    heading = "O jogo",
                    text = [[São as damas internacionais num tabuleiro de 8x8, com doze pedras
                        de cada lado. As pedras andam na diagonal para a frente e capturam nas
                        quatro direções diagonais. As damas correm pela diagonal e capturam a
                        qualquer distância. As brancas começam.]],
                    fen = "W:Wa1-g3:Bb6-h8",
                },
                {
                    heading = "Capturas",
                    text = [[Vale a lei da maioria, e as peças capturadas saem no fim do
                        lance. A pedra só é coroada se terminar o lance na última fileira.]],
                    fen = "W:Wb6:Bc7,e7,h6",
                    move = "b6xf6",
                },
                {
                    heading = "Vitória e empate",
                    text = [[Perde quem não pode jogar. Os empates são os das damas russas:
                        terceira repetição, 15 lances de cada lado só com damas, e limites nos
                        finais com poucas peças.]],
                },
                {
                    heading = "Estratégia",
                    text = [[A lei da maioria permite ditar a resposta do adversário, e num
                        tabuleiro tão pequeno há sempre um golpe por perto.]],
                },
                "Este texto foi traduzido por um modelo de linguagem.",
            },
        },
        ru = {
            title = "Бразильские шашки",
            help = {
                {
                    heading = "Игра",
                    text = [[Это международные шашки на доске 8x8, по двенадцать шашек у
                        каждой стороны. Простые ходят по диагонали вперёд и бьют во всех
                        четырёх направлениях. Дамки ходят по всей диагонали и бьют с любого
                        расстояния. Начинают белые.]],
                    fen = "W:Wa1-g3:Bb6-h8",
                },
                {
                    heading = "Взятие",
                    text = [[Нужно бить большинство, а взятые шашки снимаются по окончании
                        хода. Простая становится дамкой, только если заканчивает ход на
                        последнем ряду.]],
                    fen = "W:Wb6:Bc7,e7,h6",
                    move = "b6xf6",
                },
                {
                    heading = "Победа и ничья",
                    text = [[Проигрывает тот, кто не может ходить. Ничьи те же, что в русских
                        шашках: троекратное повторение, по 15 ходов одними дамками и
                        ограничения в окончаниях с малым числом шашек.]],
                },
                {
                    heading = "Стратегия",
                    text = [[Правило большинства позволяет диктовать сопернику ответ, а на
                        такой маленькой доске комбинация всегда рядом.]],
                },
                "Этот текст переведён языковой моделью.",
            },
        },
    },
})
