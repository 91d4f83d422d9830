-- Data alone: nobody has to capture, men spare kings, and crowns are won only in the corners.
dama.variant("citadel", {
    base = "russian",
    capture = "optional",
    man = { takes = "men" },
    crowning = { white = { "b8", "h8" }, black = { "a1", "g1" } },
    loses_with = 2,
    title = "Citadel",
})
