dxp_session_sources = files('game.c', 'peer.c', 'roles.c')
frontend_modules += {'dxp': {'sources': files('dxp.c') + dxp_session_sources}}
