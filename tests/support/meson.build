shared_module('faults', 'faults.c', name_prefix: '', c_args: '-U_FORTIFY_SOURCE')

# For the end-to-end tests of the window.
if 'gui' in frontend_modules
  shared_module('gui_probe', 'gui_probe.c',
    name_prefix: '',
    c_args: '-Wno-deprecated-declarations',
    dependencies: [gui_dependencies, dependency('x11', include_type: 'system')],
  )
endif
