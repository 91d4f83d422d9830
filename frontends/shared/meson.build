shared_sources = []
subdir('collection')
subdir('pdn')
subdir('practice')
subdir('progress')
subdir('review')
subdir('session')
subdir('text')
subdir('tree')
