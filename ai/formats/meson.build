stored_sources += files('envelope.c', 'files.c', 'fingerprint.c')
