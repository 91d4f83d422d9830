web_dependencies = [
  dependency('libsoup-3.0', include_type: 'system', required: get_option('web')),
  dependency('libqrencode', include_type: 'system', required: get_option('web')),
]
if not (web_dependencies[0].found() and web_dependencies[1].found())
  summary('Web server', 'left out: it needs libsoup 3 and libqrencode, and -Dweb not disabled')
  subdir_done()
endif

frontend_modules += {
  'web': {
    'sources': files('relay.c', 'rooms.c', 'server.c', 'site.c'),
    'dependencies': web_dependencies,
  },
}

# The page has a build of its own, by scripts/site. What that has put here is served and installed.
site = meson.project_build_root() / 'frontends' / 'site'
run_command('mkdir', '-p', site, check: true)
install_subdir(site, install_dir: shipped_dir / 'frontends')
