# The program looks for the catalogues here, in the build tree and in an install alike.
import('i18n').gettext('dama',
  languages: ['fr', 'nl', 'pt', 'ru', 'tr'],
  install_dir: shipped_dir / 'frontends' / 'po',
)
