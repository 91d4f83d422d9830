native_sources = files('host.c', 'interrupt.c', 'modules.c', 'options.c')
subdir('files')
subdir('protocols')
subdir('store')
