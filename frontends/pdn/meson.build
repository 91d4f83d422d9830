shared_sources += files(
  'draft.c', 'encode.c', 'escape.c', 'history.c', 'list.c', 'moves.c', 'read.c', 'record.c',
  'save.c', 'text.c', 'write.c',
)
subdir('reader')
