# These need no file and no zstd.
ai_sources += files('ending.c', 'in_memory.c', 'index.c', 'probe.c', 'rules.c', 'solver.c')
# Reading tables, which the search reaches only through prober_open() and prober_close().
table_file_sources = files('table_file.c', 'tablebase.c')
# Building them, which it never reaches.
table_file_sources += files('build.c', 'memory.c')
