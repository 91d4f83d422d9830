-- With the named weights that it was trained under, a position's score is the network's alone.
dama.level("net", {
    depth = 1,
    variants = {
        english = {
            file = "english.weights",
            man = 100, king = 140, advance = 2, centre = 2, back_row = 6, support = 2, mobility = 2,
            open_lines = 4, free_run = 120, threat = 4, trade = 40, pursuit = 4,
        },
    },
})
