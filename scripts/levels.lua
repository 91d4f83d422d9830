-- How every level searches, unless it says otherwise.
dama.search({
    hash = 32,
    threads = 1,
    aspiration = 20,
    reduce_after = 2,
    extend_single = 1,
})

-- These pay once the evaluation can be trusted; docs/performance.md has the figures.
local trusting = { prune = 15, futility = 30, answer_threats = 1, solve = 400 }
local wider = { search = { prune = 30, futility = 60 } } -- +28 Elo in Turkish

-- `solve = 400` holds three flying kings against one on 32 squares. Where kings only step, the
-- textbook win is three against two.
local five_kings = { search = { solve = 4100 } }

-- It sees a piece that would be taken at once, and nothing that starts with a sacrifice.
dama.level("easy", {
    description = "Looks one move ahead, and falls for combinations",
    nodes = 100,
    depth = 1,
    noise = 30,
    search = { extend_single = 0, capture_plies = 1 },
})

dama.level("medium", {
    description = "Sees short combinations",
    nodes = 1500,
    noise = 12,
})

dama.level("hard", {
    description = "Sees deep combinations, and answers at once",
    nodes = 150000,
    noise = 2,
    search = { solve = 400 },
    variants = { english = five_kings, italian = five_kings },
})

dama.level("master", {
    description = "Full strength, at one second a move",
    time = 1,
    noise = 1,
    weights = { learned = 100 },
    search = trusting,
    variants = { english = five_kings, italian = five_kings, turkish = wider },
    tables = true,
})

dama.level("hint", {
    description = "Gives hints, judges draw offers and analyses",
    hidden = true,
    nodes = 1000000,
    weights = { learned = 100 },
    search = trusting,
    variants = { english = five_kings, italian = five_kings, turkish = wider },
    tables = true,
})

dama.level("selfplay", {
    description = "Plays the games that the computer learns from",
    hidden = true,
    depth = 4,
    noise = 3,
    weights = { learned = 100 },
    search = { prune = 15, futility = 30 },
})

dama.level("random", {
    description = "Plays any legal move; a yardstick for matches",
    hidden = true,
    random = true,
})
