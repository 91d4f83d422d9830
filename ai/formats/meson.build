stored_sources += files('binary.c', 'fingerprint.c', 'header.c')
