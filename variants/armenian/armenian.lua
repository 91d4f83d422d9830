dama.variant("armenian", {
    base = "turkish",
    man = { moves = { "forward", "forward-diagonal", "sideways" } },
    king = { moves = "all" },
    draws = { repetitions = 3, { kind = "no-advance", moves = 40 } },

    title = "Armenian draughts",
    aliases = { "tama" },
    help = {
        {
            heading = "The game",
            text = [[Tama is Turkish draughts with diagonal moves. Sixteen men a side play on all
                64 squares. A man steps forward, diagonally forward or sideways, and a king
                moves like a queen in chess.]],
            fen = "W:Wa2-h3:Ba6-h7",
        },
        {
            heading = "Captures",
            text = [[Nothing captures diagonally. Men capture forward and sideways, and kings
                along rows and columns from any distance, never turning straight back. You
                must take the most pieces, and each is lifted as it is jumped. A man is
                crowned when its move ends.]],
            fen = "W:Wd4:Bd5,e6,c5",
            move = "d4xf6",
        },
        {
            heading = "Winning and drawing",
            text = [[A player who cannot move has lost. The game is drawn by a third repetition,
                or after 40 moves each with no capture and no man advancing.]],
        },
        {
            heading = "Strategy",
            text = [[A diagonal step slips past a man that blocks you, so a wall must be wider
                and deeper than in Turkish draughts.]],
        },
    },
})
