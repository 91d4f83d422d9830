suite_sources += files('traits.c', '../../frontends/tools/puzzles/traits.c')
