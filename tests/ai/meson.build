suite_sources += files(
  'conversion.c', 'evaluation.c', 'fingerprint.c', 'network.c', 'parallel.c', 'patterns.c',
  'search.c', 'training.c',
)
