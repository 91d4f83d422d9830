# The build tree links to the scripts, so that `reload` sees an edit with no rebuild.
link = [find_program('ln'), '-sf']
foreach script : ['bindings.lua', 'defaults.lua', 'gui.lua', 'levels.lua', 'weights.lua']
  custom_target(output: script, command: [link, meson.current_source_dir() / script, '@OUTPUT@'],
                build_by_default: true)
  install_data(script, install_dir: shipped_dir / 'scripts')
endforeach
