suite_sources += files(
  'against_reference.c', 'cases.c', 'endings.c', 'frisian.c', 'perft.c', 'reference.c', 'rules.c',
)
