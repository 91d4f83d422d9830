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
if get_option('site') != ''
  install_subdir(get_option('site'), strip_directory: true,
    install_dir: shipped_dir / 'frontends' / 'site',
  )
endif
