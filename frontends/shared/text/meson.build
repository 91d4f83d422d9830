shared_sources += files('json.c', 'movetext.c', 'svg.c', 'words.c')
