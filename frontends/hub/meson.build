frontend_modules += {
  'hub': {'sources': files('hub.c', 'limits.c', 'parameters.c', 'position.c', 'search.c')},
}
