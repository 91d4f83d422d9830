shared_sources += files('annotate.c', 'review.c', 'shot.c', 'view.c', 'words.c')
