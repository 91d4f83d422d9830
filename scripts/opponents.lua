-- Three opponents with a character. Each searches its best few moves, and of those that are nearly
-- as good as the best, plays the one that is most to its taste.

local MARGIN = 20 -- hundredths of a man that taste may cost
local DECIDED = 500 -- beyond this lead there is only the best move

local function favouring(taste)
    return function(lines, game)
        local best, favourite, most = lines[1].score, nil, -math.huge
        if math.abs(best) > DECIDED then
            return nil
        end
        for _, line in ipairs(lines) do
            if line.score >= best - MARGIN then
                game:play(line.move)
                local appeal = line.score + (game:result() and 0 or taste(line, game))
                game:undo()
                if appeal > most then
                    favourite, most = line, appeal
                end
            end
        end
        return favourite
    end
end

local function opponent(fields)
    fields.nodes, fields.noise, fields.lines = 20000, 4, 6
    return fields
end

-- A trap is a reply that looks good at a glance, and loses a man to a longer look.
local function traps(line, game)
    local count = 0
    for rank, reply in ipairs(game:search({ nodes = 300, depth = 2, lines = 3 }).lines) do
        local answer = game:search({ after = reply.move, nodes = 1000 })
        if answer and answer.score > line.score + 70 then
            count = count + 1 / rank
        end
    end
    return 30 * count
end

dama.level("trapper", opponent({
    description = "Sets traps: the natural reply is often the wrong one",
    choose = favouring(traps),
}))

dama.level("attacker", opponent({
    description = "Pushes forward, and leaves its back row",
    weights = { own = { advance = 10, back_row = 0, threat = 12 } },
    choose = favouring(function(_, game)
        local terms = select(2, game:evaluate()) -- as the other side sees them
        return terms.threat < 0 and 2 * MARGIN or 0
    end),
}))

dama.level("defender", opponent({
    description = "Keeps its men at home and together, and avoids exchanges",
    weights = { own = { advance = 0, back_row = 18, support = 5 } },
    choose = favouring(function(line)
        return -8 * line.lost
    end),
}))
