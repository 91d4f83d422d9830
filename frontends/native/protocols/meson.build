native_sources += files(
  'channel.c', 'dxp.c', 'hub.c', 'network.c', 'pace.c', 'squares.c', 'strength.c',
)
