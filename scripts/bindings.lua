-- The terminal's commands. One with no help of its own shows that of its action.
for _, action in ipairs({
    "moves", "hint", "undo", "redo", "board", "flip", "history", "fen", "level", "new",
    "draw", "accept", "decline", "resign", "back", "forward", "first", "last",
    "save", "open", "games", "resume", "analyse", "try", "follow", "return",
    "review", "mistake", "retry", "better", "shot", "rules", "reload", "help", "quit",
}) do
    dama.bind("cli", action, action)
end
dama.bind("cli", "analyze", "analyse")
dama.bind("cli", "?", "help")
dama.bind("cli", "exit", "quit")
