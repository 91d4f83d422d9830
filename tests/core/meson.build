suite_sources += files('fen.c', 'game.c', 'messages.c', 'notation.c', 'topology.c')
