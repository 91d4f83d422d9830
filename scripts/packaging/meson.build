# What an install has beyond the program: manuals, and files for other programs to read.
datadir = get_option('datadir')
doc_dir = datadir / 'doc' / 'dama'
source = meson.project_source_root()

install_data(source / 'README.md', source / 'LICENSE', install_dir: doc_dir)
install_subdir(source / 'docs', install_dir: doc_dir)
install_subdir(source / 'scripts/examples', install_dir: doc_dir)
install_data(source / 'variants/template/template.c', install_dir: doc_dir / 'examples/variants')
meson.add_install_script('relink-docs.sh', get_option('prefix') / doc_dir / 'docs')
install_man(configure_file(input: 'dama.6.in', output: 'dama.6',
                           configuration: {'VERSION': meson.project_version()}))

install_data('dama.bash', rename: 'dama', install_dir: datadir / 'bash-completion/completions')
install_data('dama.d.lua', install_dir: datadir / 'dama/lua')

# From a template, since Meson's own file cannot be moved before version 0.63.
configure_file(input: 'dama.pc.in', output: 'dama.pc', install_dir: pkgconfig_dir,
  configuration: {
    'PREFIX': prefix_from[pkgconfig_dir],
    'LIBDIR': '${prefix}' / get_option('libdir'),
    'INCLUDEDIR': '${prefix}' / get_option('includedir'),
    'CFLAGS': '-I${includedir}',
    'VERSION': meson.project_version(),
  },
)

if 'gui' in frontend_modules
  install_data('dama.desktop', install_dir: datadir / 'applications')
  install_data('local.dama.dama.metainfo.xml', install_dir: datadir / 'metainfo')
  install_data('dama-mime.xml', rename: 'dama.xml', install_dir: datadir / 'mime/packages')
  install_data(source / 'frontends/gui/data/icons/dama.svg',
               install_dir: datadir / 'icons/hicolor/scalable/apps')
  meson.add_install_script('refresh-desktop.sh', get_option('prefix') / datadir)
endif
