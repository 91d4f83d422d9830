tool_sources += files('build.c', 'tablebase.c')
