gui_dependencies = [
  dependency('gtk4', version: '>= 4.8', include_type: 'system', required: get_option('gui')),
  dependency('libadwaita-1', version: '>= 1.2', include_type: 'system', required: get_option('gui')),
  dependency('libpulse-simple', include_type: 'system', required: get_option('gui')),
]
if not (gui_dependencies[0].found() and gui_dependencies[1].found() and gui_dependencies[2].found())
  summary('Window', 'left out: it needs GTK 4.8, libadwaita 1.2 and libpulse, and -Dgui not disabled')
  subdir_done()
endif

import('gnome').compile_resources('dama', 'data/dama.gresource.xml',
  source_dir: 'data',
  gresource_bundle: true,
  install: true,
  install_dir: shipped_dir / 'frontends' / 'gui',
)

frontend_modules += {
  'gui': {
    'sources': files(
      'commands.c', 'gui.c', 'keys.c', 'messages.c', 'settings.c',
      'board/artwork.c', 'board/board.c', 'board/diagram.c', 'board/geometry.c', 
      'board/chooser.c', 'board/motion.c', 'board/theme.c',
      'common/client.c', 'common/dialogs.c', 'common/ui.c',
      'game/cards.c', 'game/explorer.c',
      'game/game_page.c', 'game/graph.c', 'game/move_list.c', 'game/stage.c',
      'game/exercise.c', 'game/sound.c',
      'game/book.c', 'game/notes.c', 'pages/details.c',
      'pages/editor.c', 'pages/games.c', 'pages/new_game.c', 'pages/page.c', 'pages/rules.c',
      'pages/progress.c', 'pages/save.c',
    ),
    'dependencies': gui_dependencies,
    # What newer versions deprecate has no replacement in the oldest that we support.
    'c_args': ['-Wno-deprecated-declarations'],
  },
}
