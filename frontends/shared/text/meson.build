shared_sources += files('json.c', 'movetext.c', 'refusal.c', 'svg.c', 'words.c')
