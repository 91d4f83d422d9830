shared_sources += files(
  'bounds.c', 'build.c', 'codepage.c', 'complain.c', 'decode.c', 'guess.c',
  'identify.c', 'lex_moves.c', 'lex_texts.c', 'match.c', 'replay.c', 'scan.c', 'scan_items.c',
  'source.c', 'splitter.c', 'start.c',
)
