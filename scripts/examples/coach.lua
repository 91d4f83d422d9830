-- Bindings and hooks at work: dama --config scripts/examples/coach.lua

dama.bind("cli", "count", function(game)
    print(#game:moves() .. " legal moves")
end, "Count the legal moves")

dama.bind("cli", "score", function(game, move)
    local reply = game:search({ after = assert(move, "name a move"), nodes = 100000 })
    if reply then
        game:message(("%s scores %d after %s"):format(move, -reply.score, reply.move))
    else
        game:message(move .. " ends the game")
    end
end, "Score a move without playing it: score MOVE")

dama.on("move", function(game, _, side)
    if side == "black" and #game:moves() == 1 then
        game:message("Your move is forced: " .. game:moves()[1])
    end
end)

dama.on("game_end", function(game, result, reason)
    game:message(("Result: %s (%s) after %d plies"):format(result, reason, #game:history()))
end)
