frontend_modules += {
  'cli': {
    'sources': files('board.c', 'cli.c', 'commands.c', 'input.c', 'screen.c'),
    'dependencies': [dependency('libedit')],
  },
}
