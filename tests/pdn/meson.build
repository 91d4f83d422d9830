suite_sources += files(
  'converting.c', 'corpus.c', 'encodings.c', 'files.c', 'games.c', 'moves.c', 'reading.c',
  'review.c', 'round_trip.c', 'write.c',
)
