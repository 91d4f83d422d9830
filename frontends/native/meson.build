native_sources = files('client.c', 'host.c', 'interrupt.c', 'modules.c', 'options.c', 'printing.c')
subdir('files')
subdir('protocols')
subdir('store')
