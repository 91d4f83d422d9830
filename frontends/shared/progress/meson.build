shared_sources += files('document.c', 'rating.c', 'view.c')
