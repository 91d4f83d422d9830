tool_sources += files('learn.c', 'progress.c', 'pupil.c', 'selfplay.c', 'train.c')
