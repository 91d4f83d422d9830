hub_session_sources = files('commands.c', 'limits.c', 'parameters.c', 'position.c', 'search.c')
frontend_modules += {'hub': {'sources': files('hub.c') + hub_session_sources}}
