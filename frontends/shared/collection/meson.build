shared_sources += files('collection.c', 'statistics.c')
