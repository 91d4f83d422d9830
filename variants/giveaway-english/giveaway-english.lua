dama.variant("giveaway-english", {
    base = "english",
    goal = "lose-all",
    draws = { repetitions = 3 },

    title = "Giveaway checkers",
    perft = { 7, 49, 302, 1469, 7361, 36768, 179740, 845931 },
    help = {
        {
            heading = "The game",
            text = [[English draughts played to lose: you win when you have no pieces or no move.
                Black opens. Men step and capture diagonally forward, and kings one square
                either way. Capturing is compulsory.]],
            fen = "B:W21-32:B1-12",
        },
        {
            heading = "Strategy",
            text = [[A lone opposing man is easy to feed, so it often pays to take pieces first and
                give yours away later.]],
        },
        {
            heading = "Readings",
            text = [[You may choose any capture, though one program requires the longest. No source
                gives its draws, so only a third repetition draws.]],
        },
    },
})
