suite_sources += files(
  'cases.c', 'converting.c', 'corpus.c', 'games.c', 'moves.c', 'reading.c',
  'review.c', 'round_trip.c', 'write.c',
)
