dxp_engine_sources = files('engine.c')
frontend_modules += {'dxp': {'sources': files('dxp.c') + dxp_engine_sources}}
