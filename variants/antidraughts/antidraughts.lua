dama.variant("antidraughts", {
    base = "international",
    goal = "lose-all",
    draws = { repetitions = 3 },

    title = "Antidraughts",
    aliases = { "giveaway", "losing", "98" }, -- Hub has the second, and lidraughts the GameType
    results = "2-0",
    perft = { 9, 81, 658, 4265, 27117, 167140, 1049442, 6483961, 41022423 },
    help = {
        {
            heading = "The game",
            text = [[The moves are those of International draughts: men step diagonally forward
                and capture forwards or backwards, kings fly, and you must take the most
                pieces.]],
            fen = "W:W31-50:B1-20",
        },
        {
            heading = "Winning and drawing",
            text = [[You win when it is your turn and you have no move, either because your
                pieces are gone or because they are blocked. Only a third repetition draws.]],
            fen = "W:W32:B22,5",
            move = "32-27",
        },
        {
            heading = "Strategy",
            text = [[Do not rush to give men away. The side with more of them has more spare
                moves, and can often feed them all to one enemy piece at the end.]],
        },
    },
    -- Model-translated.
    translations = {
        ru = {
            title = "Поддавки",
            help = {
                {
                    heading = "Игра",
                    text = [[Ходы те же, что в международных шашках: простые ходят по
                        диагонали вперёд и бьют вперёд и назад, дамки ходят по всей диагонали,
                        и нужно бить большинство.]],
                    fen = "W:W31-50:B1-20",
                },
                {
                    heading = "Победа и ничья",
                    text = [[Вы побеждаете, если при своём ходе не можете ходить: шашек не
                        осталось или они заперты. Ничья бывает только при троекратном
                        повторении.]],
                    fen = "W:W32:B22,5",
                    move = "32-27",
                },
                {
                    heading = "Стратегия",
                    text = [[Не спешите отдавать шашки. У кого их больше, у того больше
                        запасных ходов, и в конце он часто может отдать их все одной шашке
                        соперника.]],
                },
                "Этот текст переведён языковой моделью.",
            },
        },
    },
})

-- The side with spare moves decides when to start giving.
dama.weights("antidraughts", { mobility = 30 })
