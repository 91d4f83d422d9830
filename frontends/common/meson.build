shared_sources += files('interrupt.c', 'options.c')
