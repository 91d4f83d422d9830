tool_sources += files(
  'input.c', 'pdn.c', 'report.c', 'review.c', 'tally.c',
)
