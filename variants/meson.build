# A module sees core's and the kit's headers, and nothing else.
variant_dep = declare_dependency(
  link_with: libdama,
  include_directories: [core_includes, kit_includes],
)

foreach name : ['international', 'turkish']
  shared_module(name, name / name + '.c',
    name_prefix: '',
    c_args: source_args,
    dependencies: variant_dep,
    gnu_symbol_visibility: 'hidden',
    install: true,
    install_dir: shipped_dir / 'variants',
  )
endforeach
