suite_sources += files(
  'against_reference.c', 'cases.c', 'endings.c', 'frisian.c', 'hooks.c', 'lasca.c',
  'perft.c', 'reference.c', 'rules.c',
)
