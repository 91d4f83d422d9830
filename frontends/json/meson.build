frontend_modules += {'json': {'sources': files('json.c')}}
