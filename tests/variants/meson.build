suite_sources += files(
  'against_reference.c', 'cases.c', 'endings.c', 'perft.c', 'reference.c', 'rules.c',
)
