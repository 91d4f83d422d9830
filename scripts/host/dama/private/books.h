/* Finding opening books. */
#ifndef DAMA_PRIVATE_BOOKS_H
#define DAMA_PRIVATE_BOOKS_H

#include <dama/private/setup.h>

/* The user's book for the variant, or else the one beside its file. NULL if there is neither. */
DAMA_PRIVATE const dama_book *dama_setup_book(const dama_setup *setup, const dama_variant *variant);
/* Where the first of those is. As dama_user_weights_path(). */
DAMA_PRIVATE char *dama_user_book_path(const dama_variant *variant);

#endif
