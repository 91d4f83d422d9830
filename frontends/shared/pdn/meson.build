shared_sources += files(
  'bounds.c', 'build.c', 'escape.c', 'identify.c', 'lex.c', 'naming.c', 'read.c', 'replay.c',
  'result.c', 'scan.c', 'source.c', 'splitter.c', 'write.c',
)
