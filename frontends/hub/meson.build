hub_engine_sources = files('engine.c')
frontend_modules += {'hub': {'sources': files('hub.c') + hub_engine_sources}}
