shared_sources += files('movetext.c', 'text_stream.c', 'words.c')
