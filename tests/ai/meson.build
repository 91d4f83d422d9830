suite_sources += files('evaluation.c', 'fingerprint.c', 'network.c', 'parallel.c', 'search.c', 'training.c')
