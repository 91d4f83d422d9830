# Built so that it cannot go stale, but kept out of the folder where variants are looked for.
shared_module('template', 'template.c',
  name_prefix: '',
  c_args: source_args,
  dependencies: variant_dep,
)
