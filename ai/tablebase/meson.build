ai_sources += files(
  'ending.c', 'in_memory.c', 'index.c', 'probe.c', 'rules.c', 'solver.c', 'table_file.c',
  'tablebase.c',
)
# Nothing above calls these, so a program that only probes can leave them out.
ai_sources += files('build.c', 'memory.c')
