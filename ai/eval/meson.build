stored_sources += files('network/shape.c')
ai_sources += files(
  'evaluator.c', 'network/avx2.c', 'network/load.c', 'network/score.c', 'relations.c',
)
