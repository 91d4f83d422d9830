project('dama', 'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 0.61',
  default_options: ['c_std=c11', 'optimization=2', 'debug=false', 'warning_level=2'],
)

cc = meson.get_compiler('c')
add_project_arguments(
  '-D_XOPEN_SOURCE=700',
  '-DDAMA_VERSION="@0@"'.format(meson.project_version()),
  '-Wno-missing-field-initializers', # tables leave out the fields that are 0
  language: 'c',
)
source_args = []
if get_option('strict')
  source_args = cc.get_supported_arguments(
    '-Werror', '-Wpedantic', '-Wconversion', '-Wsign-conversion', '-Wshadow', '-Wcast-qual',
    '-Wstrict-prototypes', '-Wmissing-prototypes', '-Wwrite-strings', '-Wformat-security', '-Wvla',
    '-Wdouble-promotion', '-Wundef',
  )
endif

# Modules and scripts are found from the library's own place, so an install can be moved.
shipped_dir = get_option('libdir') / 'dama'
pkgconfig_dir = get_option('libdir') / 'pkgconfig'
# So too the program and dama.pc find the prefix, unless they were put outside it.
prefix_from = {}
foreach folder, path : {get_option('bindir'): '$ORIGIN', pkgconfig_dir: '${pcfiledir}'}
  foreach level : folder.split('/')
    path += '/..'
  endforeach
  prefix_from += {folder: folder.startswith('/') ? get_option('prefix') : path}
endforeach

subdir('core')
subdir('variants/kit')
subdir('ai')
subdir('scripts/host')

public_includes = [core_includes, kit_includes, ai_includes, host_includes]

# A browser has no shared libraries, so there everything is one program. scripts/site builds it.
for_browsers = host_machine.system() == 'emscripten'
if for_browsers
  subdir('variants')
  subdir('frontends/shared')
  subdir('frontends/web/wasm')
  subdir_done()
endif

libm = cc.find_library('m', required: false)
libdl = cc.find_library('dl', required: false)
threads = dependency('threads')
zstd = dependency('libzstd', version: '>= 1.4')
lua = dependency('lua5.4', 'lua-5.4', 'lua', version: ['>= 5.4', '< 5.5'])

exports = meson.current_source_dir() / 'core' / 'exports.map'
libdama = shared_library('dama', core_sources, kit_sources, ai_sources, table_file_sources,
  host_sources,
  link_whole: kit_families,
  link_args: cc.get_supported_link_arguments('-Wl,--version-script=' + exports),
  link_depends: exports,
  include_directories: public_includes,
  c_args: source_args,
  dependencies: [libm, libdl, threads, lua, zstd],
  gnu_symbol_visibility: 'hidden',
  soversion: 0,
  install: true,
)
dama_dep = declare_dependency(link_with: libdama, include_directories: public_includes)

# For building against the build folder, with that in PKG_CONFIG_PATH.
configure_file(input: 'scripts/packaging/dama.pc.in', output: 'dama-uninstalled.pc',
  configuration: {
    'PREFIX': meson.project_source_root().replace(' ', '\\ '),
    'LIBDIR': '${pcfiledir}',
    'INCLUDEDIR': '${prefix}/core',
    'CFLAGS': '-I${includedir} -I${prefix}/variants/kit -I${prefix}/ai -I${prefix}/scripts/host -I${prefix}/frontends',
    'VERSION': meson.project_version(),
  },
)

# The build tree links to the Lua files, so that `reload` sees an edit with no rebuild.
symlink = [find_program('ln'), '-sf']

subdir('ai/training')
subdir('variants')
subdir('scripts')
subdir('frontends')

dama = executable('dama', program_sources,
  c_args: source_args,
  dependencies: program_deps,
  gnu_symbol_visibility: 'hidden',
  install: true,
  install_rpath: prefix_from[get_option('bindir')] / get_option('libdir'),
)

subdir('scripts/packaging')
subdir('tests')
