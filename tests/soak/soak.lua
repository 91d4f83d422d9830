-- The soak's levels, bindings and hooks. Searches are short, but for one that has to be stopped.
dama.search({ hash = 1 })
dama.level("brief", { base = "hint", nodes = 300, tables = false })
dama.level("threaded", { base = "hard", nodes = 2000, search = { threads = 2 } })
dama.level("timed", { base = "master", time = 0.001 })
dama.level("endless", { base = "master", time = 3600, book = false, tables = false })
dama.defaults({ level = "easy", hint_level = "brief" })

local function play_any(game, choice)
    local moves = game:moves()
    if #moves > 0 then
        game:play(moves[tonumber(choice) % #moves + 1])
    end
end

local function play_best(game)
    local best = game:search({ nodes = 100 })
    if best then
        game:play(best.move)
    end
end

dama.bind("cli", "play-any", play_any)
dama.bind("cli", "play-best", play_best)
dama.bind("cli", "take-back", function(game) game:undo() end)
dama.bind("cli", "look", function(game)
    local moves = game:moves()
    local reply = moves[1] and game:search({ after = moves[1], level = "threaded" })
    print(game:fen(), #game:history(), game:result(), reply and reply.score)
end)
dama.bind("cli", "fail", function(game)
    game:search({ depth = 1 })
    error("meant to fail")
end)

-- The last is still waiting to be run while the first searches.
dama.on("move", function(game)
    if math.random(6) == 1 then
        game:search({ nodes = 100 })
    end
end)
dama.on("move", function(game)
    local roll = math.random(12)
    if roll == 1 then
        play_any(game, math.random(100))
    elseif roll == 2 then
        game:undo()
    end
end)
dama.on("game_end", function(game, result, reason) game:message(result, reason) end)
