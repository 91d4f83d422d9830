dama.variant("canadian", {
    base = "international",
    width = 12,
    height = 12,
    rows = 5,
    draws = "tournament",

    title = "Canadian draughts",
    game_type = "27,W,12,12,N2,0",
    results = "2-0",
    perft = { 11, 121, 1222, 10053, 79049, 584100, 4369366, 31839056 },
    help = {
        {
            heading = "The game",
            text = [[It is International draughts on a 12x12 board, with thirty men a side. Men
                step diagonally forward and capture forwards or backwards. Kings slide, and
                capture from any distance. You must take the most pieces, and they are
                lifted when the move is over.]],
            fen = "W:W43-72:B1-30",
        },
        {
            heading = "Winning and drawing",
            text = [[A player who cannot move has lost. The game is drawn by a third repetition,
                or after 25 moves each by kings alone with no capture. Against a lone king,
                three pieces that include a king get 16 moves, and fewer get 5.]],
        },
        {
            heading = "Strategy",
            text = [[Games are long and shots are longer. Bring up both wings before you commit
                yourself in the centre.]],
        },
    },
    -- Model-translated.
    translations = {
        fr = {
            title = "Dames canadiennes",
            help = {
                {
                    heading = "Le jeu",
                    text = [[Ce sont les dames internationales sur un damier de 12x12, avec
                        trente pions par camp. Les pions avancent en diagonale et prennent en
                        avant comme en arrière. Les dames parcourent les diagonales et
                        prennent à toute distance. La prise majoritaire est obligatoire, et
                        les pièces sont enlevées à la fin du coup.]],
                    fen = "W:W43-72:B1-30",
                },
                {
                    heading = "Gain et nulle",
                    text = [[Le joueur qui ne peut plus jouer a perdu. La partie est nulle à
                        la troisième répétition, ou après 25 coups de dame de chaque camp sans
                        prise. Contre une dame seule, trois pièces dont une dame ont 16 coups,
                        et moins de pièces en ont 5.]],
                },
                {
                    heading = "Stratégie",
                    text = [[Les parties sont longues, et les combinaisons plus encore.
                        Développez les deux ailes avant de vous engager au centre.]],
                },
                "Ce texte a été traduit par un modèle de langage.",
            },
        },
    },
})
