statistics_sources = files('elo.c', 'sprt.c')
tool_sources += statistics_sources + files(
  'dxp_player.c', 'hub_player.c', 'level_player.c', 'match.c', 'opening.c', 'opening_file.c',
  'player.c', 'process.c', 'record.c', 'referee.c', 'scoreboard.c', 'show_json.c', 'show_text.c',
)
