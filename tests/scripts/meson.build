suite_sources += files('config.c', 'declare.c', 'learned.c', 'sandbox.c')
