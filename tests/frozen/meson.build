# The end-to-end tests load these. They see only the frozen headers, and link to today's library.
frozen_includes = include_directories('1/include')
shared_module('heirloom', '1/heirloom.c',
  name_prefix: '',
  include_directories: frozen_includes,
  link_with: libdama,
)
executable('program', '1/program.c', include_directories: frozen_includes, link_with: libdama)
executable('layout', '1/layout.c', include_directories: frozen_includes)

# The tests build this against an install. Here it meets the strict warnings and the linters.
executable('embed', '../../scripts/examples/embed.c', c_args: source_args, dependencies: dama_dep)
