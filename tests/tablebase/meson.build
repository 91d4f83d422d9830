suite_sources += files('files.c', 'helpers.c', 'oracle.c', 'play.c', 'solving.c')
