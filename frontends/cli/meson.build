frontend_modules += {
  'cli': {
    'sources': files(
      'board.c', 'cli.c', 'commands.c', 'completion.c', 'input.c', 'screen.c', 'bindings.c',
    ),
    'dependencies': [dependency('libedit')],
  },
}
