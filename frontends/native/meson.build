native_sources = files('client.c', 'filer.c', 'host.c', 'lister.c', 'worker.c', 'interrupt.c', 'language.c', 'modules.c', 'options.c', 'printing.c')
subdir('files')
subdir('protocols')
subdir('store')
