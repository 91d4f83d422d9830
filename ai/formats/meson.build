stored_sources += files('binary.c', 'header.c')
