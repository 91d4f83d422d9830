shared_sources += files(
  'bounds.c', 'build.c', 'complain.c', 'guess.c',
  'identify.c', 'lex_moves.c', 'lex_texts.c', 'match.c', 'replay.c', 'scan.c', 'scan_items.c',
  'source.c', 'splitter.c', 'start.c',
)
