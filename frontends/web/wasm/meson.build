# scripts/site puts the sources of Lua, Jansson and zlib in the build folder's parent.
libraries = meson.project_build_root() / '..'
small = ['-Os'] # for all that a search does not run
# Sizes have 32 bits here. Those of tables are bounded by a level's `solve`, and Lua's by the sandbox.
narrow_sizes = ['-Wno-shorten-64-to-32']

lua_sources = []
foreach name : [
  'api', 'auxlib', 'baselib', 'code', 'corolib', 'ctype', 'debug', 'do', 'dump', 'func', 'gc',
  'lex', 'mathlib', 'mem', 'object', 'opcodes', 'parser', 'state', 'string', 'strlib', 'table',
  'tablib', 'tm', 'undump', 'utf8lib', 'vm', 'zio',
]
  lua_sources += libraries / 'lua/src/l' + name + '.c'
endforeach

jansson_sources = []
foreach name : [
  'dump', 'error', 'hashtable', 'hashtable_seed', 'load', 'memory', 'pack_unpack', 'strbuffer',
  'strconv', 'utf', 'value',
]
  jansson_sources += libraries / 'jansson/src' / name + '.c'
endforeach
configure_file(input: libraries / 'jansson/src/jansson_config.h.in', output: 'jansson_config.h',
  configuration: {
    'json_inline': 'inline', 'json_have_long_long': 1, 'json_have_localeconv': 0,
    'json_have_atomic_builtins': 0, 'json_have_sync_builtins': 0,
  },
)
configure_file(output: 'jansson_private_config.h', configuration: {'INITIAL_HASHTABLE_ORDER': 3})

zlib_sources = []
foreach name : ['adler32', 'inffast', 'inflate', 'inftrees', 'uncompr', 'zutil']
  zlib_sources += libraries / 'zlib' / name + '.c'
endforeach

library_headers = []
foreach folder : ['lua/src', 'jansson/src', 'zlib']
  library_headers += ['-isystem', libraries / folder]
endforeach

parts = [
  static_library('libraries', lua_sources, jansson_sources, zlib_sources,
    c_args: [small, '-w', '-DHAVE_STDINT_H', '-DHAVE_UNISTD_H', '-DNO_GZIP'],
  ),
  static_library('engine', core_sources, kit_sources, ai_sources,
    include_directories: public_includes,
    c_args: [source_args, narrow_sizes],
  ),
  static_library('scripting', host_sources,
    include_directories: public_includes,
    c_args: [source_args, narrow_sizes, small, library_headers],
  ),
  kit_families,
]

modules = ''
foreach name : in_c
  modules += 'MODULE(@0@)'.format(name)
  parts += static_library(name, meson.project_source_root() / 'variants' / name / name + '.c',
    include_directories: [core_includes, kit_includes],
    c_args: [source_args, '-Ddama_module=module_' + name],
  )
endforeach

# For worker/assemble.js.
configure_file(output: 'variants.json', input: 'variants.json.in', configuration: {
  'IN_C': ' '.join(in_c), 'IN_LUA': ' '.join(in_lua),
  'WITH_PUZZLES': ' '.join(with_puzzles),
})

imports = meson.current_source_dir() / 'imports.js'
executable('dama', 'host.c', 'platform.c', 'reading.c', 'runner.c', shared_sources, support_sources,
  include_directories: [public_includes, include_directories('../..')],
  c_args: [source_args, small, library_headers, '-DDAMA_FRONTEND', '-DMODULES=' + modules],
  link_with: parts,
  link_depends: imports,
  link_args: [
    '-O2', '--no-entry', '--js-library=' + imports,
    '-sMODULARIZE', '-sEXPORT_NAME=instantiate', '-sENVIRONMENT=worker', '-sWASM_BIGINT',
    '-sALLOW_MEMORY_GROWTH', '-sDYNAMIC_EXECUTION=0',
    '-sEXPORTED_FUNCTIONS=_malloc,_free', '-sEXPORTED_RUNTIME_METHODS=FS,UTF8ToString',
  ],
)
