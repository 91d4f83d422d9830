dama.variant("srand", {
    base = "zamma",
    removal = "at-once",

    title = "Srand",
    aliases = { "dhamet" },
    help = {
        {
            heading = "The game",
            text = [[The Mauritanian form of Zamma, also called Dhamet, with forty men a side on 81
                points. Black opens. A man steps along a line, forward or diagonally forward,
                and is crowned if its move ends on the last row. A king slides along any line.]],
            fen = "B:Wa1-i4,f5-i5:Ba5-d5,a6-i9",
        },
        {
            heading = "Captures",
            text = [[Every piece captures along any line, and a king from any distance. You must
                take the most pieces. Each victim is lifted as it is jumped, which can open
                the way to more.]],
        },
        {
            heading = "Readings",
            text = [[A player who cannot move has lost. A third repetition draws. No source says
                whether a king may turn straight back between jumps; here it may not.]],
        },
    },
})
