tool_sources = files(
  'analyse.c', 'bindings.c', 'levels.c', 'moves.c', 'perft.c', 'tool.c', 'variants.c', 'weights.c',
  'match/elo.c', 'match/match.c', 'match/opening.c', 'match/referee.c', 'match/scoreboard.c',
)
