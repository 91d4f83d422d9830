-- A level that goes looking for exchanges, since it prices your pieces above its own.
--
--     dama --config scripts/examples/aggressive.lua --level aggressive
--     dama match aggressive medium --config scripts/examples/aggressive.lua
dama.level("aggressive", {
    description = "Medium, but eager to attack and to trade",
    base = "medium",
    weights = {
        own = { threat = 15, back_row = 0 },
        opponent = { man = 135, king = 400 },
    },
})
