shared_sources = []
subdir('pdn')
subdir('review')
subdir('session')
subdir('text')
subdir('tree')
