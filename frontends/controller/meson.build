shared_sources += files(
  'act.c', 'actions.c', 'analysis.c', 'autosave.c', 'background.c', 'choices.c', 'clocks.c',
  'controller.c', 'draws.c', 'editing.c', 'entry.c', 'history.c', 'notes.c', 'opening.c',
  'players.c', 'record.c', 'reload.c', 'reviewing.c', 'saving.c', 'scripting.c', 'sitting.c',
  'taps.c', 'thinker.c', 'thinking.c', 'variation.c', 'verdicts.c', 'words.c',
)
