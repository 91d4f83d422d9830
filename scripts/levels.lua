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

-- With short kings, a lead wins only by exchanges.
local exchanging = { trade = 80 }
-- Without a network, a search misses one win in ten with three of them against two.
local short_kings = { trade = exchanging.trade, search = { solve = 5000 } }

-- It sees a piece that would be taken at once, and nothing that starts with a sacrifice.
dama.level("easy", {
    description = "Looks one move ahead, and falls for combinations",
    rating = 5.5,
    pause = 0.6,
    nodes = 100,
    depth = 1,
    noise = 30,
    search = { extend_single = 0, capture_plies = 1 },
})

dama.level("medium", {
    description = "Sees short combinations",
    rating = 9.7,
    pause = 0.6,
    nodes = 1500,
    noise = 12,
    variants = { english = exchanging, italian = exchanging },
})

dama.level("hard", {
    description = "Sees deep combinations, and answers at once",
    rating = 15,
    nodes = 150000,
    noise = 2,
    search = { solve = 400 }, -- which holds three kings against one on 32 squares
    variants = {
        -- From `dama tune`; docs/performance.md has the runs.
        international = {
            centre = 3, back_row = 12, support = -4, mobility = 1,
            open_lines = 7, free_run = 196, threat = 7, trade = 54,
        },
        turkish = {
            advance = 11, centre = -10, back_row = 3, support = 2, mobility = 3,
            open_lines = 5, free_run = 189, threat = 5, trade = 24,
        },
        english = short_kings,
        italian = short_kings,
    },
})

dama.level("master", {
    description = "Full strength, at one second a move",
    rating = 20,
    time = 1,
    book = true,
    noise = 1,
    weights = { learned = 100 },
    search = trusting,
    variants = { turkish = wider },
    tables = true,
})

dama.level("hint", {
    description = "Gives hints, judges draw offers and analyses",
    hidden = true,
    nodes = 1000000,
    weights = { learned = 100 },
    search = trusting,
    variants = { turkish = wider },
    tables = true,
})

dama.level("practice", {
    description = "Judges and refutes a try in an exercise",
    hidden = true,
    nodes = 100000,
    weights = { learned = 100 },
    search = trusting,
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

-- The ladder: levels "1" to "20", each of which scores about 70% against the one below.
-- docs/ladder.md explains it, and how to change it.

local function round(x)
    return math.floor(x + 0.5)
end

-- From 0 at level `first` to 1 at level `last`.
local function ramp(n, first, last)
    return math.min(1, math.max(0, (n - first) / (last - first)))
end

-- A fault that is `most` at level 1, and is outgrown at level `last`.
local function fault(n, most, last)
    return round(most * (1 - ramp(n, 1, last)) ^ 2)
end

-- Each holds from its level up.
local descriptions = {
    [1] = { description = "For a first game: often leaves a piece to be taken" },
    [3] = { description = "Misses many long and backward captures" },
    [6] = { description = "Sees most captures, and falls for sacrifices" },
    [10] = { description = "Sees short combinations" },
    [16] = { description = "Sees deep combinations, and knows where pieces belong" },
}

local nodes, description = 22, nil
for n = 1, 19 do
    -- Near the top there are no faults left to lose, and a step takes far more search.
    nodes = nodes * (1.25 + 3.8 * ramp(n, 10, 19) ^ 2)
    description = descriptions[n] and descriptions[n].description or description
    dama.level(tostring(n), {
        base = n >= 17 and "master" or nil,
        description = description,
        hidden = true,
        rating = n,
        pause = 0.6,
        time = 0,
        nodes = round(nodes),
        tables = false,
        noise = math.max(8, round(2 + 70 * 0.75 ^ (n - 1))),
        weights = { learned = round(100 * ramp(n, 4, 16) ^ 1.5) },
        -- The per cent of captures that it does not see coming.
        search = {
            miss_any = fault(n, 55, 5),
            miss_long = fault(n, 60, 9),
            miss_backward = fault(n, 70, 6),
            miss_sacrifice = fault(n, 90, 12),
        },
    })
end

dama.level("20", {
    base = "master",
    description = "Full strength, at one second a move",
    hidden = true,
    rating = 20,
})

-- A game replaces this with the level that suits the player. A tool, which has no player, uses it
-- as it stands.
dama.level("auto", {
    base = "6",
    description = "An even opponent, chosen by your results",
    hidden = true,
})
