shared_sources += files(
  'escape.c', 'history.c', 'moves.c', 'read.c', 'record.c', 'text.c', 'write.c',
)
subdir('reader')
