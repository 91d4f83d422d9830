ai_sources += files(
  'endgame.c', 'engine.c', 'oversight.c', 'root.c', 'search.c', 'transposition.c', 'worker.c',
)
