statistics_sources = files('elo.c')
tool_sources += statistics_sources + files(
  'dxp_player.c', 'hooks.c', 'hub_player.c', 'level_player.c', 'match.c', 'openings.c', 'pdn_output.c',
  'referee.c', 'scoreboard.c',
)
