hub_engine_sources = files('engine.c', 'search_limits.c')
frontend_modules += {'hub': {'sources': files('hub.c') + hub_engine_sources}}
