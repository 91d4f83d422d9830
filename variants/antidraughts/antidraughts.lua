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
})

-- The side with spare moves decides when to start giving.
dama.weights("antidraughts", { mobility = 30 })
