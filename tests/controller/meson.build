suite_sources += files(
  'choices.c', 'clocks.c', 'draws.c', 'editing.c', 'entry.c', 'play.c', 'scripting.c', 'table.c',
  'taps.c',
)
