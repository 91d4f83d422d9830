suite_sources += files('config.c', 'sandbox.c')
