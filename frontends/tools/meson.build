tool_sources = files(
  'analyse.c', 'bench.c', 'book.c', 'engines.c', 'lines.c', 'lists.c', 'moves.c', 'output.c',
  'progress.c', 'tablebase.c', 'tool.c', 'weights.c',
)
subdir('match')
subdir('check')
subdir('learning')
subdir('records')
subdir('tune')
subdir('puzzles')
