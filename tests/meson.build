criterion = dependency('criterion', required: get_option('tests'))
subdir('benchmark')
subdir('soak') # needs no Criterion, which cannot run under ThreadSanitizer
if not criterion.found()
  subdir_done()
endif

suite_sources = files('support/testing.c')
foreach folder : [
  'core', 'variants', 'ai', 'tablebase', 'scripts', 'support', 'session', 'pdn', 'files', 'protocols', 'fixtures',
  'frozen', 'fuzz', 'puzzles',
]
  subdir(folder)
endforeach

suites = executable('suites', suite_sources,
  c_args: ['-DSOURCE_DIR="@0@"'.format(meson.project_source_root())],
  dependencies: [frontend_dep, training_dep, criterion, jansson],
)
test('suites', suites, timeout: 600)
