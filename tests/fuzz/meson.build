suite_sources += files('suite.c')

# The targets reach what libdama hides, so they link its objects too; see world.c for the wrap.
fuzz_objects = libdama.extract_objects(ai_sources, table_file_sources, host_sources)
fuzz_link_args = ['-Wl,--wrap=dama_shipped_folder']
fuzz_deps = [frontend_dep, training_dep, libdl, lua, zstd]
fuzz_targets = static_library('targets', hub_engine_sources, dxp_engine_sources,
  'checks.c', 'input.c', 'world.c', 'targets/dxp.c', 'targets/fen.c', 'targets/hub.c',
  'targets/lua.c', 'targets/move.c', 'targets/pdn.c', 'targets/selfplay.c', 'targets/table.c',
  'targets/weights.c',
  c_args: [
    '-DSOURCE_DIR="@0@"'.format(meson.project_source_root()),
    '-DBUILD_DIR="@0@"'.format(meson.project_build_root()),
  ],
  dependencies: fuzz_deps,
)

fuzz_programs = {'replay': []}
if '-fsanitize=fuzzer-no-link' in get_option('c_args')
  fuzz_programs += {'libfuzzer': ['-fsanitize=fuzzer']}
endif
foreach name, link_args : fuzz_programs
  executable(name, name + '.c',
    objects: fuzz_objects,
    link_with: fuzz_targets,
    link_args: fuzz_link_args + link_args,
    dependencies: fuzz_deps,
  )
endforeach
