-- What the computer values, in hundredths of a man. docs/lua.md explains each term.
dama.weights({
    man = 100,
    king = 300,
    -- For a variant whose kings do not fly freely, unless its base's have the same range.
    king_by_range = { short = 140, halting = 250 },
    advance = 2,
    centre = 2,
    back_row = 6,
    support = 2,
    mobility = 2,
    open_lines = 4,
    free_run = 120,
    threat = 4,
    trade = 40,
    pursuit = 4,
    contempt = 10,
})

-- A king that only steps is worth far less than one that flies.
dama.weights("english", { king = 140 })
dama.weights("italian", { king = 180 })
