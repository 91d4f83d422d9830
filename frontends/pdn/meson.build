shared_sources += files('escape.c', 'history.c', 'moves.c', 'record.c', 'text.c', 'write.c')
