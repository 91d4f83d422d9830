native_sources += files('autosave.c', 'progress_file.c', 'store.c')
