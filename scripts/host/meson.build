host_includes = include_directories('.')
host_sources = files(
  'chooser.c', 'run.c', 'script.c', 'setup.c',
  'config/assets.c',
  'config/game_object.c', 'config/levels.c', 'config/preferences.c', 'config/settings.c',
  'config/records.c', 'config/terms.c', 'sandbox/json.c',
  'sandbox/copies.c',
  'sandbox/errors.c', 'sandbox/fields.c', 'sandbox/library.c', 'sandbox/loader.c',
  'sandbox/sandbox.c', 'sandbox/search_path.c', 'sandbox/shipped.c',
  'variants/board.c', 'variants/catalog.c', 'variants/declare.c', 'variants/discovery.c',
  'variants/help.c', 'variants/hook_board.c', 'variants/hooks.c', 'variants/summary.c',
  'variants/rules.c',
)
install_headers('dama/setup.h', subdir: 'dama')
