tool_sources += files(
  'check.c', 'description.c', 'games.c', 'position.c', 'supervisor.c', 'survey.c',
)
