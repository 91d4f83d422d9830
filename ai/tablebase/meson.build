ai_sources += files('tablebase.c')
install_headers('../dama/tablebase.h', subdir: 'dama')
