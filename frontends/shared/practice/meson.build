shared_sources += files('exercise.c', 'lesson.c', 'puzzle.c')
