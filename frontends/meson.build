frontend_includes = include_directories('.')
jansson = dependency('jansson', version: '>= 2.11')

# Linked into the program and into each frontend; it has no state of its own to duplicate.
shared_sources = []
subdir('common')
subdir('controller')
subdir('pdn')
subdir('protocols')
subdir('review')
subdir('store')
shared_code = static_library('frontend', shared_sources,
  c_args: source_args,
  dependencies: [dama_dep, threads],
  gnu_symbol_visibility: 'hidden',
)
frontend_dep = declare_dependency(
  link_with: shared_code,
  include_directories: frontend_includes,
  dependencies: [dama_dep, threads, libm, dependency('intl')],
)

# Each folder describes its module, and they are built here so that they end up side by side.
frontend_modules = {}
subdir('cli')
subdir('gui')
subdir('hub')
subdir('dxp')
foreach name, module : frontend_modules
  shared_module(name, module['sources'],
    name_prefix: '',
    c_args: [source_args, module.get('c_args', [])],
    dependencies: [frontend_dep, module.get('dependencies', [])],
    gnu_symbol_visibility: 'hidden',
    install: true,
    install_dir: shipped_dir / 'frontends',
  )
endforeach

subdir('po')
subdir('tools')
program_sources = files('command.c', 'loader.c', 'main.c') + tool_sources
program_deps = [frontend_dep, training_dep, libdl, jansson]
