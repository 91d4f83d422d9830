# Neither needs Criterion, which does not run under ThreadSanitizer.
executable('soak', 'main.c', '../session/ledger.c', '../session/monkey.c',
  c_args: '-DSOAK_SCRIPT="@0@"'.format(meson.current_source_dir() / 'soak.lua'),
  dependencies: frontend_dep,
  build_by_default: criterion.found(),
)
shared_module('scarcity', 'scarcity.c',
  name_prefix: '',
  dependencies: libdl,
  override_options: 'b_sanitize=none',
  build_by_default: criterion.found(),
)
