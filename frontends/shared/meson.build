shared_sources = []
subdir('pdn')
subdir('practice')
subdir('review')
subdir('session')
subdir('text')
subdir('tree')
