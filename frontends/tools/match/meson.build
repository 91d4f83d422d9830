statistics_sources = files('elo.c', 'sprt.c')
tool_sources += statistics_sources + files(
  'display_json.c', 'display_text.c', 'dxp_player.c', 'hub_player.c', 'level_player.c', 'match.c',
  'openings.c', 'pdn_output.c', 'process.c', 'referee.c', 'scoreboard.c',
)
