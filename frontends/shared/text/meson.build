shared_sources += files('json.c', 'movetext.c', 'words.c')
