/* The actions behind the window's buttons, menus and keys. "win.NAME" is the window's own command
 * of that name or else the session's action, and "choose.NAME" sends its target as the argument. */
#ifndef DAMA_GUI_COMMANDS_H
#define DAMA_GUI_COMMANDS_H

#include "messages.h"
#include "pages/page.h"

typedef struct commands {
    /* Borrowed. */
    GtkBuilder *ui;
    client *client;
    theme *theme;
    messages *messages;
    const pages *pages;

    GSimpleActionGroup *named, *choices; /* the window owns them */
    bool language_changed;               /* so the window has to be built again */
} commands;

/* Adds the actions to the window, once the borrowed fields are set. */
void commands_init(commands *c);

/* Enables those that the view allows. While a page covers the game, that is only "quit". */
void commands_refresh(commands *c);

#endif
