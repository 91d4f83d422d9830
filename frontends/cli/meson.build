frontend_modules += {
  'cli': {
    'sources': files(
      'analysis.c', 'board.c', 'cli.c', 'commands.c', 'input.c', 'moves.c', 'show.c',
    ),
    'dependencies': [dependency('libedit')],
  },
}
