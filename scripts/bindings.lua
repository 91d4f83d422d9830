-- The terminal's commands. One with no help of its own shows that of its action.
for _, action in ipairs({
    "moves", "hint", "undo", "redo", "board", "flip", "history", "fen", "level", "new",
    "progress", "player",
    "rematch", "side", "swap", "opponent", "draw", "accept", "decline", "claim", "resign",
    "back", "forward", "first", "last", "save", "open", "games", "resume", "variant",
    "browse", "next", "previous", "explore",
    "analyse", "try", "follow", "return", "comment", "reword", "mark", "tag",
    "promote", "cut", "notation", "paste",
    "lesson", "puzzle", "mistakes", "guess", "solution", "leave",
    "review", "mistake", "retry", "better", "shot", "rules", "language", "reload", "help", "quit",
}) do
    dama.bind("cli", action, action)
end
dama.bind("cli", "analyze", "analyse")
dama.bind("cli", "?", "help")
dama.bind("cli", "exit", "quit")
