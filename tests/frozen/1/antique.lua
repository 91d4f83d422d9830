-- Every field of a variant's declaration.
dama.variant("antique", {
    base = "international",
    width = 7,
    height = 7,
    squares = "all",
    holes = { "d4" },
    notation = "algebraic",
    bottom = "white",
    rows = { 2, 2 },
    first = "black",
    man = { moves = { "forward", "sideways" }, captures = { "forward-diagonal", "orthogonal" } },
    king = { moves = "all", captures = "diagonal", range = "halting" },
    removal = "at-once",
    turn_back = true,
    precedence = "free",
    promotion = "stop",
    goal = "capture-all",
    draws = { repetitions = 4, { kind = "no-advance", moves = 20 } },
    tournament_draws = {
        repetitions = 3,
        { kind = "no-progress", moves = 15 },
        { kind = "no-change", moves = 30 },
        { kind = "ending", moves = 8, against_lone_king = { fewest = 1, most = 3, kings = 1 } },
    },

    title = "Antique",
    aliases = { "relic" },
    game_type = "98,B,7,7,A3,0",
    results = "2-0",
    capture_mark = ":",
    perft = { 7, 49, 504, 5060, 54574 },
    help = {
        "A game round one hole.",
        { heading = "Kings", text = "They halt.", fen = "W:WKa2:Bc4", move = "a2:d5" },
    },
})
dama.weights("antique", { king = 260 })

-- It inherits the hooks and the word of an old module.
dama.variant("heir", {
    base = "heirloom",
    notation = "numbers-from-bottom",
    start = "W:W1-8:B23-30",
    perft = { 7, 49, 378, 2916, 23520 },
})
