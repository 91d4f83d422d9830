native_sources += files('autosave.c', 'game_list.c', 'progress_file.c', 'store.c')
