-- A rule of its own, as a hook: a man may also hop forward over a piece of its own side.
local function with_hops(board, from, usual)
    local _, kind = board:piece(from)
    for _, direction in ipairs(kind == "man" and { "forward-left", "forward-right" } or {}) do
        local over = board:next(from, direction)
        if over and board:piece(over) == board.turn then
            usual[#usual + 1] = board:next(over, direction)
        end
    end
    return usual
end

dama.variant("leapfrog", {
    base = "english",
    hooks = { quiet_targets = with_hops },
    title = "Leapfrog",
})
