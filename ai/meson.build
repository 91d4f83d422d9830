ai_includes = include_directories('.')
# What the library reads and training writes.
stored_sources = files('envelope.c', 'files.c', 'fingerprint.c', 'network/shape.c')
ai_sources = stored_sources + files(
  'engine.c', 'evaluator.c', 'horizon.c', 'level.c', 'network/avx2.c', 'network/load.c',
  'network/score.c', 'perft.c', 'relations.c', 'root.c', 'search.c', 'table.c', 'worker.c',
)
subdir('tablebase')
install_headers('dama/engine.h', subdir: 'dama')
