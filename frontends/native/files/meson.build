native_sources += files('draft.c', 'encode.c', 'list.c', 'save.c')
