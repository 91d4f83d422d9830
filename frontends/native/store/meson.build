native_sources += files('autosave.c', 'game_list.c', 'store.c')
