suite_sources += files(
  'counts.c', 'files.c', 'helpers.c', 'oracle.c', 'play.c', 'preparing.c', 'solving.c',
)
