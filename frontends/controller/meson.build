shared_sources += files(
  'act.c', 'actions.c', 'analysis.c', 'background.c', 'choices.c', 'clocks.c', 'controller.c',
  'draws.c', 'editing.c', 'entry.c', 'history.c', 'record.c', 'reload.c', 'scripting.c', 'taps.c',
  'thinker.c', 'thinking.c', 'variation.c', 'verdicts.c', 'words.c',
)
