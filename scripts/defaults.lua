-- What is chosen when no flag says otherwise. With no frontend named here, it is the window if
-- there is a display, and otherwise the terminal.
dama.defaults({
    variant = "international",
    featured = { "international", "turkish" },
    rules = "standard",
    opponent = "computer",
    side = "white",
    level = "medium",
    hint_level = "hint",
})
