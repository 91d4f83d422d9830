shared_sources += files('annotate.c', 'restore.c', 'review.c', 'shot.c', 'view.c', 'words.c')
