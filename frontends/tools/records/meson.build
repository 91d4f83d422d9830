tool_sources += files('diagram.c', 'input.c', 'pdn.c', 'review.c')
