native_sources += files('encoding.c', 'locked_file.c', 'pdn_file.c', 'pdn_save.c')
