suite_sources += files(
  'counts.c', 'files.c', 'helpers.c', 'memory.c', 'oracle.c', 'play.c', 'preparing.c', 'solving.c', 'stale.c',
)
