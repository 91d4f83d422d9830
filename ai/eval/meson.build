stored_sources += files('network/shape.c')
ai_sources += files(
  'evaluator.c', 'network/avx2.c', 'network/avx512.c', 'network/load.c', 'network/portable.c',
  'network/wasm.c', 'patterns.c', 'relations.c',
)
