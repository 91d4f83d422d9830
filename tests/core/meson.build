suite_sources += files('fen.c')
