/* An annotated game as a book sets it, with its comments and variations in line. Clicking a move or
 * a comment goes to it. */
#ifndef DAMA_GUI_BOOK_H
#define DAMA_GUI_BOOK_H

#include "gui/common/client.h"
#include "gui/common/ui.h"

typedef struct book book;

/* Borrows both. */
book *book_new(GtkTextView *text, client *c);
void book_free(book *b);

/* Follows the client's view. */
void book_show(book *b);

#endif
