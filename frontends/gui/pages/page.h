/* The pages that open over the game, one at a time, and what they have in common. */
#ifndef DAMA_GUI_PAGE_H
#define DAMA_GUI_PAGE_H

#include "gui/board/theme.h"

/* The stack whose child "game" they cover, and what they borrow. */
typedef struct pages {
    GtkStack *stack;
    client *client;
    const theme *theme;
} pages;

bool pages_cover_game(const pages *all);
/* Destroys the page that is open, if any. */
void pages_close(const pages *all);
/* Tells any page that is open that the view has changed. */
void pages_follow(const pages *all);

/* It lasts as long as `root`, which is at least until a handler of page_connect() returns. */
typedef struct page {
    const pages *all;
    client *client;
    GtkBuilder *ui;
    GtkWidget *root;
    json_t *state;                        /* an object, for the page's own use */
    void (*follow)(const struct page *p); /* optional: for pages_follow() */
} page;

/* Opens data/NAME.ui: its "content" under a header bar that has a way back and any "confirm". */
page *page_open(const pages *all, const char *name, const char *title);
void page_go_back(const page *p);
/* The handler's first argument is the page. */
void page_connect(page *p, const char *id, const char *signal, GCallback handler);

/* Fills a combo row from a list of the `choices` query, and selects the one called `name`. */
void page_offer(const page *p, const char *id, json_t *choices, const char *name);
/* The one that is selected there. */
const json_t *page_choice(const page *p, const char *id);

#endif
