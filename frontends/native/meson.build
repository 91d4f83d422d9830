native_sources = files('flags.c', 'host.c', 'interrupt.c', 'options.c')
subdir('files')
subdir('protocols')
subdir('store')
