suite_sources += statistics_sources + files(
  'channel.c', 'dxp.c', 'hub.c', 'statistics.c', 'time.c',
)
