-- Every call, field and name of the Lua API.
print("the old config has run")

dama.search({
    hash = 4, threads = 1, aspiration = 25, reduce_after = 3, prune = 0, futility = 0,
    extend_single = 1, answer_threats = 0, capture_plies = 0,
})

dama.weights({
    man = 100, king = 310, advance = 3, centre = 1, back_row = 5, support = 3, mobility = 1,
    open_lines = 5, free_run = 110, threat = 3, trade = 30, pursuit = 5, contempt = 7, learned = 0,
})
dama.weights("turkish", { king = 450, squares = false, file = false })

local function worth(square)
    assert(square.name and square.variant and square.width > 0 and square.height > 0)
    return square.king and 0 or square.rank * 10 + square.file
end

dama.level("old-club", {
    base = "medium",
    description = "From an old config",
    hidden = false,
    nodes = 2000, depth = 8, time = 30, noise = 5, random = false, tables = false,
    search = { hash = 2, prune = 20 },
    weights = { advance = 4, own = { squares = worth }, opponent = { man = 130 } },
    variants = { turkish = { king = 400 } },
})
dama.level("old-net", {
    base = "old-club",
    hidden = true,
    variants = { english = { file = "english.weights" } },
})

dama.variant("old-giveaway", { base = "turkish", goal = "lose-all", draws = "tournament" })

dama.defaults({
    variant = "turkish", rules = "tournament", level = "old-club", hint_level = "hard",
    frontend = "cli", opponent = "friend", side = "black",
})

local colours = {
    light_square = "#e4e8dc", dark_square = "#5f8468", hole = "#000000", white_piece = "#ffffff",
    black_piece = "#202020", crown = "#ffcc00", last_move = "#ffff0080", selection = "#0000ff",
    must_capture = "#ff0000", arrow = "#00ff00c0",
}
dama.colours({ light = colours, dark = colours })

for _, action in ipairs({
    "hint", "undo", "redo", "draw", "accept", "decline", "resign", "new", "level", "fen", "moves",
    "board", "flip", "history", "rules", "reload", "help", "quit", "back", "forward", "first",
    "last", "save", "save-as", "open", "games", "resume", "analyse", "try", "follow", "return",
    "review", "mistake", "retry", "better", "shot",
}) do
    dama.bind("cli", "old-" .. action, action)
end
dama.bind("gui", "ctrl+alt+shift+super+f2", "coordinates", "Number the squares")
dama.bind("gui", "f3", "edit")
dama.bind("gui", "page_up", "paste")
dama.unbind("cli", "exit")

dama.bind("cli", "tour", function(game, word, number)
    print(("%s %s: %s, %s, %s"):format(word, number, game:variant(), game:rules(), game:turn()))
    game:play("e3-e4")
    game:message(#game:moves(), table.concat(game:history()), game:position().e4.side)
    print("undone", game:undo(), game:position().e3.king, game:result())

    local found = game:search({ level = "easy", depth = 2, nodes = 900, time = 9, after = "a3-a4" })
    print("found", found.depth, found.pv[1] == found.move, math.type(found.score), found.nodes > 0)
    print(utf8.len(game:fen()), select(2, pcall(tonumber, "12")), type(next({})), tostring(nil))
end, "Call everything")

dama.on("move", function(_, move, side) print("heard", side, move) end)
dama.on("game_end", function(game, result, reason)
    print("ended", result, reason, game:result())
end)
