tool_sources += files(
  'input.c', 'pdn.c', 'report_json.c', 'report_text.c', 'review.c', 'tally.c',
)
