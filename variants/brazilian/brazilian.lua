dama.variant("brazilian", {
    base = "russian",
    precedence = "most",
    promotion = "at-end",

    title = "Brazilian draughts",
    game_type = "26,W,8,8,A0,0",
    perft = { 7, 49, 302, 1469, 7473, 37628, 187302, 907830, 4431766, 21560022 },
    help = {
        {
            heading = "The game",
            text = [[It is International draughts on an 8x8 board, with twelve men a side. Men
                step diagonally forward and capture in all four diagonal directions. Kings
                slide, and capture from any distance. White opens.]],
            fen = "W:Wa1-g3:Bb6-h8",
        },
        {
            heading = "Captures",
            text = [[You must take the most pieces, and they are lifted when the move is over. A
                man is crowned only if it comes to rest on the last row.]],
            fen = "W:Wb6:Bc7,e7,h6",
            move = "b6xf6",
        },
        {
            heading = "Winning and drawing",
            text = [[A player who cannot move has lost. The draws are those of Russian draughts:
                a third repetition, 15 moves each by kings alone, and limits on endings with
                few pieces.]],
        },
        {
            heading = "Strategy",
            text = [[The duty to take the most lets you dictate your opponent's reply, and on so
                small a board a shot is never far away.]],
        },
    },
})
