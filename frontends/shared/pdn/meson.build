shared_sources += files(
  'escape.c', 'read.c', 'result.c', 'text.c', 'write.c',
)
subdir('reader')
