frontend_includes = include_directories('.')

# Linked into the program and into each frontend; it has no state of its own to duplicate.
shared_code = static_library('frontend',
  'common/interrupt.c', 'common/options.c',
  'controller/act.c', 'controller/actions.c', 'controller/choices.c', 'controller/controller.c',
  'controller/draws.c', 'controller/entry.c', 'controller/history.c', 'controller/reload.c',
  'controller/scripting.c', 'controller/thinker.c', 'controller/thinking.c', 'controller/words.c',
  c_args: source_args,
  dependencies: [dama_dep, threads],
  gnu_symbol_visibility: 'hidden',
)
frontend_dep = declare_dependency(
  link_with: shared_code,
  include_directories: frontend_includes,
  dependencies: [dama_dep, threads, libm, dependency('intl')],
)

shared_module('cli',
  'cli/board.c', 'cli/cli.c', 'cli/commands.c', 'cli/input.c', 'cli/moves.c', 'cli/show.c',
  name_prefix: '',
  c_args: source_args,
  dependencies: [frontend_dep, dependency('libedit')],
  gnu_symbol_visibility: 'hidden',
  install: true,
  install_dir: shipped_dir / 'frontends',
)

subdir('tools')
jansson = dependency('jansson', version: '>= 2.11')
program_sources = files('loader.c', 'main.c') + tool_sources
program_deps = [frontend_dep, libdl, jansson]
