ai_includes = include_directories('.')
ai_sources = files(
  'engine.c', 'evaluator.c', 'files.c', 'fingerprint.c', 'level.c', 'perft.c', 'relations.c',
  'root.c', 'search.c', 'table.c', 'worker.c',
)
subdir('tablebase')
install_headers('dama/engine.h', 'dama/evaluate.h', 'dama/level.h', 'dama/perft.h', subdir: 'dama')
