launcher_sources = files('command.c', 'main.c', 'play.c')
