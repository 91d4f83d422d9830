native_sources += files(
  'channel.c', 'dxp.c', 'hub_message.c', 'network.c', 'squares.c',
  'timed_search.c',
)
