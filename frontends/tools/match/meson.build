tool_sources += files('elo.c', 'match.c', 'opening.c', 'referee.c', 'scoreboard.c')
