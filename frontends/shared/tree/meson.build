shared_sources += files('notes.c', 'tags.c', 'tree.c')
