shared_sources += files('json.c', 'movetext.c', 'text_stream.c', 'words.c')
