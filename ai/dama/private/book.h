/* An opening book: for each of its positions, the good moves and how our own games went after them.
 * docs/book.md has the file's format. */
#ifndef DAMA_PRIVATE_BOOK_H
#define DAMA_PRIVATE_BOOK_H

#include <dama/variant.h>

enum {
    DAMA_BOOK_MARGIN = 10, /* a move that scores further below the best is no longer played */
    DAMA_BOOK_PLIES = 100  /* the longest line */
};

/* All for the side that makes it. */
typedef struct dama_book_move {
    dama_move move;
    int score; /* in hundredths of a man */
    unsigned wins, draws, losses;
} dama_book_move;

typedef struct dama_book dama_book;

/* An empty one, or NULL if memory runs out. Borrows `variant`. Release with dama_book_free(). Any
 * number of threads may share a book that nobody changes. */
DAMA_PRIVATE dama_book *dama_book_new(const dama_variant *variant);
/* Returns NULL, with a reason that starts with the path, if the file cannot be read, is damaged, or
 * is for another variant. */
DAMA_PRIVATE dama_book *dama_book_load(const char *path, const dama_variant *variant,
                                       dama_error *err);
/* Accepts NULL. */
DAMA_PRIVATE void dama_book_free(dama_book *book);

/* What its file holds, which the caller frees. NULL if memory runs out. */
DAMA_PRIVATE char *dama_book_text(const dama_book *book);

/* The position's moves, best first, and how many: none if it is not in the book, or `book` is NULL.
 * Valid until the book next changes. */
DAMA_PRIVATE const dama_book_move *dama_book_probe(const dama_book *book,
                                                   const dama_position *position, size_t *count);
/* One of those within the margin, by chance. NULL if there are none. */
DAMA_PRIVATE const dama_book_move *dama_book_choose(const dama_book *book,
                                                    const dama_position *position, uint64_t seed);

/* Adds a legal move, or replaces what was known of it. False if memory runs out. */
DAMA_PRIVATE bool dama_book_put(dama_book *book, const dama_position *position,
                                dama_book_move entry);

#endif
