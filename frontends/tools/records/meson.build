tool_sources += files('input.c', 'pdn.c', 'review.c')
