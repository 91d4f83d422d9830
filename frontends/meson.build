frontend_includes = include_directories('.')
install_headers('dama/frontend.h', subdir: 'dama')
jansson = dependency('jansson', version: '>= 2.11')

glib = dependency('gio-unix-2.0', version: '>= 2.68', include_type: 'system')
frontend_args = ['-DDAMA_FRONTEND']

# These two are linked into the program and into modules; they have no state to duplicate.
subdir('shared')
shared_dep = declare_dependency(
  compile_args: frontend_args,
  include_directories: frontend_includes,
  dependencies: [dama_dep, jansson, libm, dependency('intl'), dependency('zlib')],
)
shared_code = static_library('shared', shared_sources, support_sources,
  c_args: source_args,
  dependencies: shared_dep,
  gnu_symbol_visibility: 'hidden',
)

subdir('native')
native_deps = [shared_dep, glib, threads, libdl, dependency('uchardet')]
native_code = static_library('native', native_sources,
  c_args: source_args,
  dependencies: native_deps,
  gnu_symbol_visibility: 'hidden',
)
frontend_dep = declare_dependency(link_with: [native_code, shared_code], dependencies: native_deps)

# Each folder describes its module, and they are built here so that they end up side by side.
frontend_modules = {}
subdir('cli')
subdir('gui')
subdir('json')
subdir('hub')
subdir('dxp')
subdir('web/server')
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
subdir('launcher')
program_sources = launcher_sources + tool_sources
program_deps = [frontend_dep, training_dep, libdl]
