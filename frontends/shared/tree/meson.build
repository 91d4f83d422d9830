shared_sources += files('notes.c', 'tree.c')
