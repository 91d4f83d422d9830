dama.variant("frysk", {
    base = "frisian",
    rows = 1,

    title = "Frysk!",
    aliases = { "97" }, -- the GameType that lidraughts writes
    help = {
        {
            heading = "The game",
            text = [[It is Frisian draughts with five men a side. Men step diagonally forward,
                and kings slide along diagonals. Both capture in eight directions; along a
                row or column only the dark squares count.]],
            fen = "W:W46-50:B1-5",
        },
        {
            heading = "Captures and kings",
            text = [[You must take the greatest value, a king being worth just under two men, and
                with a king if that is equal. While you have a man, the same king may make
                only three quiet moves in a row.]],
            fen = "W:W36:B26,17,5",
            move = "36x18",
        },
        {
            heading = "Winning and drawing",
            text = [[A player who cannot move has lost. Two kings have 7 moves to catch a lone
                king, and king against king is drawn after 2 moves each.]],
        },
        {
            heading = "Strategy",
            text = [[It is an ending from the first move. Two kings usually beat one, so a single
                man decides the game.]],
        },
    },
    -- Model-translated.
    translations = {
        nl = {
            title = "Frysk!",
            help = {
                {
                    heading = "Het spel",
                    text = [[Het is Fries dammen met vijf schijven per kleur. Schijven
                        schuiven schuin vooruit, en dammen gaan over de diagonalen. Beide
                        slaan in acht richtingen; langs een rij of kolom tellen alleen de
                        donkere velden.]],
                    fen = "W:W46-50:B1-5",
                },
                {
                    heading = "Slaan en dammen",
                    text = [[Je moet de hoogste waarde slaan, waarbij een dam iets minder telt
                        dan twee schijven, en bij gelijke waarde met een dam. Zolang je een
                        schijf hebt, mag dezelfde dam maar drie zetten achter elkaar doen
                        zonder te slaan.]],
                    fen = "W:W36:B26,17,5",
                    move = "36x18",
                },
                {
                    heading = "Winst en remise",
                    text = [[Wie niet kan zetten, heeft verloren. Twee dammen hebben 7 zetten
                        om een eenzame dam te vangen, en dam tegen dam is remise na 2 zetten
                        van elk.]],
                },
                {
                    heading = "Strategie",
                    text = [[Het is vanaf de eerste zet een eindspel. Twee dammen winnen
                        meestal van één, dus één schijf beslist de partij.]],
                },
                "Deze tekst is door een taalmodel vertaald.",
            },
        },
    },
})
