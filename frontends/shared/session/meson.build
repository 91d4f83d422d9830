shared_sources += files('actions.c', 'entry.c', 'timeman.c')
