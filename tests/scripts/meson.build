suite_sources += files('config.c', 'declare.c', 'folders.c', 'learned.c', 'sandbox.c')
