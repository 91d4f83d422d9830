shared_sources += files(
  'act.c', 'actions.c', 'choices.c', 'controller.c', 'draws.c', 'entry.c', 'history.c', 'reload.c',
  'scripting.c', 'thinker.c', 'thinking.c', 'words.c',
)
