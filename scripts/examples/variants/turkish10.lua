dama.variant("turkish10", {
    base = "turkish",
    width = 10,
    height = 10,
    rows = { 2, 3 },
    title = "Turkish draughts on 10x10",
})
