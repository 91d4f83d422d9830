core_includes = include_directories('.')
# The frontends compile these again, with DAMA_FRONTEND.
support_sources = files('support/ascii.c', 'support/strbuf.c')
core_sources = support_sources + files(
  'error.c', 'fen.c', 'game.c', 'move_scan.c', 'notation.c', 'topology.c', 'turn.c', 'variant.c',
)
install_headers(
  'dama/base.h', 'dama/bitboard.h', 'dama/fen.h', 'dama/game.h', 'dama/outcome.h',
  'dama/position.h', 'dama/set.h', 'dama/topology.h', 'dama/turn.h', 'dama/variant.h',
  subdir: 'dama',
)
