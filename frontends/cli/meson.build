frontend_modules += {
  'cli': {
    'sources': files(
      'analysis.c', 'board.c', 'cli.c', 'commands.c', 'completion.c', 'files.c', 'input.c',
      'layout.c', 'listings.c', 'moves.c', 'picker.c', 'place.c', 'review.c', 'show.c',
    ),
    'dependencies': [dependency('libedit')],
  },
}
