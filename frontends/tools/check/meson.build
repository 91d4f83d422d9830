tool_sources += files('check.c', 'checker.c', 'description.c', 'games.c', 'position.c', 'survey.c')
