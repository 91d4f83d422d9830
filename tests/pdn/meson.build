suite_sources += files('write.c')
