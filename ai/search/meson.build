ai_sources += files(
  'choose.c', 'endgame.c', 'engine.c', 'oversight.c', 'root.c', 'search.c', 'timeman.c',
  'transposition.c', 'worker.c',
)
