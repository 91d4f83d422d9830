tool_sources += files('learn.c', 'pupil.c', 'selfplay.c', 'train.c')
