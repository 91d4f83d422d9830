dama.variant("gothic", {
    base = "english",
    squares = "all",
    notation = "algebraic",
    rows = 2,
    first = "white",
    man = { captures = { "forward", "forward-diagonal", "sideways" } },
    king = { moves = "all", captures = "all" },
    precedence = "most",
    title = "Gothic checkers",
})
dama.weights("gothic", { king = 200 })
