shared_sources += files('flags.c', 'interrupt.c', 'options.c', 'streams.c', 'text_stream.c')
