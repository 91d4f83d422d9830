executable('collection', 'collection.c', dependencies: frontend_dep)
