launcher_sources = files('command.c', 'loader.c', 'main.c', 'streams.c')
