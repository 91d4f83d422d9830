suite_sources += files(
  'analysis.c', 'choices.c', 'clocks.c', 'draws.c', 'editing.c', 'entry.c', 'play.c',
  'scripting.c', 'table.c', 'taps.c', 'variations.c',
)

# For the end-to-end tests of the window.
if 'gui' in frontend_modules
  shared_module('gui_probe', '../support/gui_probe.c',
    name_prefix: '',
    c_args: '-Wno-deprecated-declarations',
    dependencies: [gui_dependencies, dependency('x11', include_type: 'system')],
  )
endif
