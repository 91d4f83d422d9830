foreach script : ['bindings.lua', 'defaults.lua', 'gui.lua', 'levels.lua', 'opponents.lua',
                  'weights.lua']
  custom_target(output: script, command: [symlink, meson.current_source_dir() / script, '@OUTPUT@'],
                build_by_default: true)
  install_data(script, install_dir: shipped_dir / 'scripts')
endforeach
