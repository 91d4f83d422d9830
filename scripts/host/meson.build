host_includes = include_directories('.')
host_sources = files(
  'bindings.c', 'catalog.c', 'colours.c', 'declare.c', 'declare_draws.c', 'declare_rules.c',
  'declare_start.c', 'errors.c', 'fields.c', 'files.c', 'folders.c', 'game_object.c', 'learned.c', 'levels.c',
  'library.c', 'preferences.c', 'sandbox.c', 'script.c', 'setup.c', 'summary.c', 'weights.c',
)
install_headers('dama/setup.h', subdir: 'dama')
