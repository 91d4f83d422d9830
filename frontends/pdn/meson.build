shared_sources += files('write.c')
