kit_includes = include_directories('.')
kit_sources = files(
  'bind.c', 'explain.c', 'long_captures.c', 'memo.c', 'outcome.c', 'routes.c',
  'runtime_narrow.c', 'runtime_wide.c', 'walk.c',
)
install_subdir('dama', install_dir: get_option('includedir'))
