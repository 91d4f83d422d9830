suite_sources += files('evaluation.c', 'fingerprint.c', 'network.c', 'search.c', 'training.c')
