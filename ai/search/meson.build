ai_sources += files('endgame.c', 'engine.c', 'qsearch.c', 'root.c', 'search.c', 'transposition.c', 'worker.c')
