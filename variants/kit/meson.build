kit_includes = include_directories('.')
kit_sources = files('bind.c', 'explain.c', 'memo.c', 'routes.c', 'stacks.c', 'walk.c')
install_subdir('dama', install_dir: get_option('includedir'), exclude_directories: 'private')

kit_families = []
foreach family, traits : {
  'narrow': ['false', 'DAMA_ANY_DIRECTION'],
  'wide': ['true', 'DAMA_ANY_DIRECTION'],
  'diagonal': ['false', 'DAMA_DIAGONAL'],
  'straight': ['false', 'DAMA_ORTHOGONAL'],
}
  kit_families += static_library('kit-' + family, 'runtime.c',
    include_directories: core_includes,
    c_args: [
      source_args,
      '-DFAMILY=kit_@0@_functions'.format(family),
      '-DWIDE=' + traits[0], '-DDIRECTIONS=' + traits[1],
    ],
    gnu_symbol_visibility: 'hidden',
  )
endforeach
