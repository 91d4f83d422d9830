suite_sources += files('config.c', 'declare.c', 'sandbox.c')
