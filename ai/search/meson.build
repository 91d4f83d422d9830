ai_sources += files('engine.c', 'qsearch.c', 'root.c', 'search.c', 'transposition.c', 'worker.c')
