suite_sources += files(
  'background.c', 'counts.c', 'files.c', 'helpers.c', 'oracle.c', 'play.c', 'solving.c',
)
