shared_sources += files(
  'escape.c', 'read.c', 'result.c', 'write.c',
)
subdir('reader')
