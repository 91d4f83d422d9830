host_includes = include_directories('.')
host_sources = files(
  'bindings.c', 'catalog.c', 'colours.c',
  'errors.c', 'fields.c', 'files.c', 'game_object.c', 'levels.c',
  'library.c', 'preferences.c', 'sandbox.c', 'script.c', 'setup.c', 'weights.c',
)
