tool_sources = files(
  'analyse.c', 'bench.c', 'bindings.c', 'engines.c', 'json.c', 'levels.c', 'lines.c', 'moves.c', 'perft.c',
  'progress.c', 'tablebase.c', 'tool.c', 'variants.c', 'weights.c',
)
subdir('match')
subdir('check')
subdir('learning')
subdir('records')
