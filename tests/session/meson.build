suite_sources += files(
  'boards.c', 'choices.c', 'clocks.c', 'collections.c',
  'draws.c', 'entry.c', 'fake_host.c', 'filing.c', 'input.c', 'ledger.c',
  'losses.c', 'monkey.c', 'play.c', 'protocol.c', 'scripting.c', 'seats.c', 'study.c',
  'ladder.c', 'rating.c',
  'editing.c', 'remote.c', 'transcript.c',
  'lesson.c', 'practice.c',
)
