shared_sources += files('flags.c', 'interrupt.c', 'options.c')
