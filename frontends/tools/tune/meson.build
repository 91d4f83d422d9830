tool_sources += files('spsa.c', 'tune.c', 'tuning.c')
