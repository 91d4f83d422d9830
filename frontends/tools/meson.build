tool_sources = files(
  'analyse.c', 'bench.c', 'bindings.c',
  'levels.c', 'moves.c', 'perft.c', 'progress.c', 'tool.c', 'variants.c', 'weights.c',
)
subdir('match')
subdir('check')
subdir('learning')
subdir('records')
subdir('tablebase')
