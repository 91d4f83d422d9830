suite_sources += files('encodings.c', 'on_disk.c', 'saving.c', 'store.c')
