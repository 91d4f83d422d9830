shared_sources += files('glyphs.c', 'notes.c', 'shapes.c', 'tree.c')
