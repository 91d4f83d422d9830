native_sources += files('catalogue.c', 'find.c', 'shelf.c', 'slot.c')
