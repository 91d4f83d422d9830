suite_sources += files('fen.c', 'game.c', 'notation.c', 'topology.c')
