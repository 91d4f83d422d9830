# Training is no part of the library's interface, so it is linked into the program and the tests.
# As in the frontends, running out of memory ends the program with a message.
training = static_library('training', stored_sources,
  'corpus.c', 'games.c', 'gradient.c', 'learn.c', 'model.c', 'selfplay.c', 'terms.c', 'train.c',
  # Fused arithmetic would make the result depend on the processor.
  c_args: [source_args, '-DDAMA_FRONTEND', '-ffp-contract=off', '-fno-math-errno', '-ftree-vectorize'],
  dependencies: [dama_dep, libm, threads],
  gnu_symbol_visibility: 'hidden',
)
training_dep = declare_dependency(link_with: training)
