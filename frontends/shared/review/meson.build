shared_sources += files('annotate.c', 'judge.c', 'review.c', 'shot.c', 'view.c', 'words.c')
