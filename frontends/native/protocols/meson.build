native_sources += files(
  'channel.c', 'dxp_message.c', 'dxp_peer.c', 'hub_message.c', 'network.c', 'squares.c',
  'timed_search.c',
)
