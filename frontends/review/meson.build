shared_sources += files('annotate.c', 'review.c', 'shot.c', 'words.c')
