tool_sources += files('difficulty.c', 'miner.c', 'puzzles.c', 'solve.c', 'traits.c')
