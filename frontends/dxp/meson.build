frontend_modules += {
  'dxp': {'sources': files('dxp.c', 'game.c', 'peer.c', 'roles.c')},
}
