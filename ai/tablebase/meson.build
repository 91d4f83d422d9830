ai_sources += files(
  'approach.c', 'build.c', 'choices.c', 'crew.c', 'ending.c', 'entry.c', 'notes.c', 'numbering.c',
  'plan.c', 'question.c', 'rules.c', 'shelf.c', 'solved.c', 'solver.c', 'stored.c', 'tablebase.c',
  'view.c',
)
