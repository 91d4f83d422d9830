# A module sees core's and the kit's headers, and nothing else.
variant_dep = declare_dependency(
  link_with: libdama,
  include_directories: [core_includes, kit_includes],
)

in_c = [
  'czech', 'dameo', 'english', 'frisian', 'international', 'italian', 'killer', 'russian',
  'spanish',
  'turkish',
]
in_lua = [
  'antidraughts', 'armenian', 'brazilian', 'breakthrough', 'canadian', 'frysk', 'pool', 'thai',
]

foreach name : in_c
  shared_module(name, name / name + '.c',
    name_prefix: '',
    c_args: source_args,
    dependencies: variant_dep,
    gnu_symbol_visibility: 'hidden',
    install: true,
    install_dir: shipped_dir / 'variants',
  )
endforeach

foreach name : in_lua
  script = meson.current_source_dir() / name / name + '.lua'
  custom_target(output: name + '.lua', command: [symlink, script, '@OUTPUT@'],
                build_by_default: true)
  install_data(script, install_dir: shipped_dir / 'variants')
endforeach

subdir('template')
