suite_sources += files(
  'analysis.c', 'choices.c', 'clocks.c', 'draws.c', 'editing.c', 'entry.c', 'filing.c', 'play.c',
  'reviewing.c', 'scripting.c', 'table.c', 'taps.c', 'variations.c',
)

shared_module('faults', '../support/faults.c', name_prefix: '', c_args: '-U_FORTIFY_SOURCE')

# For the end-to-end tests of the window.
if 'gui' in frontend_modules
  shared_module('gui_probe', '../support/gui_probe.c',
    name_prefix: '',
    c_args: '-Wno-deprecated-declarations',
    dependencies: [gui_dependencies, dependency('x11', include_type: 'system')],
  )
endif
