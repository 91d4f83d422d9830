tool_sources += files('learn.c', 'learning.c', 'selfplay.c', 'train.c')
