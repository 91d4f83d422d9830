tool_sources += files('progress.c', 'pupil.c', 'selfplay.c', 'train.c')
