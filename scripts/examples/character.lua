-- How each player in a file of games plays:
--
--     dama match trapper medium --output games.pdn
--     dama script scripts/examples/character.lua games.pdn
--
-- A line of JSON for each gives its means over the first 80 plies, with their 95% margins.
local PLIES = 80
local BLUNDER = 70 -- hundredths of a man
local players = {}

local function score(game)
    local found = game:search({ level = "medium", nodes = 5000, lines = 1 })
    return found and math.max(-300, math.min(300, found.score))
end

-- For each side: its opponent's blunders, its moves that leave it with more captures in prospect
-- than the opponent, and by how much two of the evaluation's terms favour it on average.
local function measure(game)
    local sides, before = {}, score(game)
    for _, side in ipairs({ "white", "black" }) do
        sides[side] = { blunders_drawn = 0, threats = 0, advance = 0, back_row = 0 }
    end
    for _, mover in game:replay() do
        local after = score(game)
        if not after or #game:history() > PLIES then
            break
        end
        local own, other = sides[mover], sides[game:turn()]
        local _, terms = game:evaluate("medium")
        other.blunders_drawn = other.blunders_drawn + (before + after > BLUNDER and 1 or 0)
        own.threats = own.threats + (terms.threat < 0 and 1 or 0)
        for _, term in ipairs({ "advance", "back_row" }) do
            own[term] = own[term] - terms[term] / PLIES
            other[term] = other[term] + terms[term] / PLIES
        end
        before = after
    end
    return sides
end

for game in dama.games() do
    local tags, sides = game:tags(), measure(game)
    for side, name in pairs({ white = tags.White or "?", black = tags.Black or "?" }) do
        players[name] = players[name] or {}
        table.insert(players[name], sides[side])
    end
end

for name, games in pairs(players) do
    local report = { player = name, games = #games }
    for figure in pairs(games[1]) do
        local sum, squares = 0, 0
        for _, game in ipairs(games) do
            sum, squares = sum + game[figure], squares + game[figure] ^ 2
        end
        local mean = sum / #games
        local variance = squares / #games - mean ^ 2
        report[figure] = { mean = mean, margin = 1.96 * math.sqrt(variance / #games) }
    end
    print(dama.json(report))
end
