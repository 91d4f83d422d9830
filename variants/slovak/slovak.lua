dama.variant("slovak", {
    base = "czech",
    rows = 2,

    title = "Slovak draughts",
    help = {
        {
            heading = "The game",
            text = [[Czech draughts with eight men a side. Men step and capture diagonally forward
                only, and a move ends when the man is crowned. Kings slide, and capture from
                any distance. Capturing is compulsory. If a king can capture, no man may;
                otherwise the choice is yours.]],
            fen = "W:Wa1-h2:Ba7-h8",
        },
        {
            heading = "Winning and drawing",
            text = [[A player who cannot move has lost. The game is drawn by a third repetition, or
                after 15 moves each with no capture and no man moving.]],
        },
        {
            heading = "Readings",
            text = [[The one source gives only the number of men, so they stand on the two back
                rows, and the draws are Czech.]],
        },
    },
})
