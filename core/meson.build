core_includes = include_directories('.')
core_sources = files('error.c', 'fen.c', 'game.c', 'notation.c', 'topology.c', 'turn.c', 'variant.c')
