local function has_men(board)
    return board:count("white", "man") + board:count("black", "man") > 0
end

dama.variant("tanzanian", {
    base = "czech",
    precedence = "free",
    draws = {
        repetitions = 3,
        { kind = "no-progress", limit = function(board) return has_men(board) and 0 or 30 end },
        { kind = "ending", moves = 5, against_lone_king = { fewest = 2, most = 2, kings = 1 } },
        { kind = "ending", moves = 12, against_lone_king = { fewest = 3, kings = 3 } },
    },
    hooks = {
        is_dead = function(board)
            return board:count("white") + board:count("black") == 2 and not has_men(board)
        end,
    },

    title = "Tanzanian draughts",
    capture_mark = ":",
    help = {
        {
            heading = "The game",
            text = [[Twelve men a side play on an 8x8 board. Men step and capture diagonally
                forward only, and a move ends when the man is crowned. Kings slide, and
                capture from any distance. Capturing is compulsory and must be carried to its
                end, but the choice is wholly yours.]],
            fen = "W:Wa1-g3:Bb6-h8",
        },
        {
            heading = "Winning and drawing",
            text = [[A player who cannot move has lost. The game is drawn by a third repetition, at
                once with a king each, and after 30 moves each with only kings and no capture.
                Against a lone king, two pieces with a king among them have 5 moves, and three
                kings or more have 12.]],
        },
        {
            heading = "Readings",
            text = [[The draws are from one rule book, whose standing is not known. It has White
                open; elsewhere either side may.]],
        },
    },
})
