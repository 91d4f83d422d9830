dama.variant("breakthrough", {
    base = "international",
    goal = "first-king",
    draws = {},

    title = "Breakthrough draughts",
    -- Its names in Hub and on PlayStrategy, and the GameType that lidraughts writes.
    aliases = { "bt", "brkthru", "96" },
    results = "2-0",
    perft = { 9, 81, 658, 4265, 27117, 167140 },
    help = {
        {
            heading = "The game",
            text = [[The moves are those of International draughts: men step diagonally forward
                and capture forwards or backwards, and you must take the most pieces.]],
            fen = "W:W31-50:B1-20",
        },
        {
            heading = "Winning",
            text = [[The first player to crown a man wins on the spot. A player who cannot move
                has lost, and there are no draws.]],
            fen = "W:W12,45:B8,25,30",
            move = "12x3",
        },
        {
            heading = "Strategy",
            text = [[Material only matters as a means of getting through. Any sacrifice that
                clears a path is sound, so keep enough men at home.]],
        },
    },
    -- Model-translated.
    translations = {
        nl = {
            title = "Doorbraakdammen",
            help = {
                {
                    heading = "Het spel",
                    text = [[De zetten zijn die van het internationale dammen: schijven
                        schuiven schuin vooruit en slaan voor- of achteruit, en meerslag gaat
                        voor.]],
                    fen = "W:W31-50:B1-20",
                },
                {
                    heading = "Winst",
                    text = [[Wie als eerste dam haalt, wint meteen. Wie niet kan zetten, heeft
                        verloren, en remise bestaat niet.]],
                    fen = "W:W12,45:B8,25,30",
                    move = "12x3",
                },
                {
                    heading = "Strategie",
                    text = [[Materiaal telt alleen als middel om door te breken. Elk offer dat
                        de weg vrijmaakt is correct, dus houd genoeg schijven thuis.]],
                },
                "Deze tekst is door een taalmodel vertaald.",
            },
        },
    },
})

dama.weights("breakthrough", { free_run = 600 })
