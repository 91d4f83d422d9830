shared_sources += files('puzzle.c')
