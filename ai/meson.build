ai_includes = include_directories('.')
ai_sources = files('book/book.c', 'level.c', 'parallel.c', 'perft.c')
stored_sources = [] # what the library reads and training writes
subdir('eval')
subdir('formats')
subdir('search')
subdir('tablebase')
ai_sources += stored_sources
install_headers('dama/engine.h', subdir: 'dama')
