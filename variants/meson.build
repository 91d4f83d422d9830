in_c = [
  'czech', 'dameo', 'english', 'frisian', 'international', 'italian', 'killer', 'russian',
  'spanish',
  'turkish',
]
in_lua = [
  'antidraughts', 'argentinian', 'armenian', 'brazilian', 'breakthrough', 'canadian', 'croda',
  'diagonal', 'dumm', 'frysk', 'giveaway-english', 'gothic', 'hexdame', 'jamaican', 'kids', 'lasca',
  'malaysian', 'moroccan', 'nigerian', 'poddavki', 'pool', 'portuguese', 'simple', 'slovak',
  'spantsiretti', 'srand', 'sri-lankan', 'tanzanian', 'thai', 'zamma',
]
with_base_weights = ['diagonal', 'frysk', 'jamaican', 'portuguese', 'slovak', 'sri-lankan']
with_puzzles = ['brazilian', 'english', 'international', 'russian', 'turkish']
with_books = ['international', 'turkish']

if for_browsers
  subdir_done()
endif

# A module sees core's and the kit's headers, and nothing else.
variant_dep = declare_dependency(
  link_with: libdama,
  include_directories: [core_includes, kit_includes],
)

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

data_files = []
foreach name : in_lua
  data_files += name / name + '.lua'
endforeach
foreach name : in_c + in_lua
  if name not in with_base_weights
    data_files += name / name + '.weights'
  endif
endforeach
foreach name : with_puzzles
  data_files += name / name + '.puzzles.pdn'
endforeach
foreach name : with_books
  data_files += name / name + '.book'
endforeach
foreach file : data_files
  custom_target(output: file.split('/')[1], build_by_default: true,
                command: [symlink, meson.current_source_dir() / file, '@OUTPUT@'])
  install_data(file, install_dir: shipped_dir / 'variants')
endforeach

subdir('template')
