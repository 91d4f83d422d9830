shared_sources += files(
  'analysis.c', 'bindable.c', 'board.c', 'browsing.c', 'explorer.c', 'library.c',
  'choices.c', 'clocks.c', 'cursor.c', 'draws.c', 'entry.c',
  'editing.c', 'edits.c', 'groups.c', 'layout.c', 'link.c', 'notation.c', 'paste.c',
  'filing.c', 'flow.c', 'hooks.c', 'input.c', 'job.c', 'line.c', 'play.c', 'playing.c', 'queries.c',
  'remote.c', 'resume.c', 'reviewing.c', 'scripting.c', 'searches.c', 'session.c', 'state.c',
  'ladder.c', 'odds.c', 'progress.c', 'storage.c', 'study.c', 'view.c',
  'exercising.c', 'practice_view.c', 'practising.c', 'schedule.c',
)
