suite_sources += files('evaluation.c', 'search.c')
