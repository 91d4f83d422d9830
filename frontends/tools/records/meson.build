tool_sources += files('diagram.c', 'find.c', 'input.c', 'pdn.c', 'review.c', 'script.c')
