shared_sources += files(
  'describe.c', 'escape.c', 'identify.c', 'lex.c', 'naming.c', 'read.c', 'replay.c',
  'result.c', 'scan.c', 'source.c', 'splitter.c', 'write.c',
)
