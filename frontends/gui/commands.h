/* The actions behind the window's buttons, menus and keys: one for each that Lua can name, and a
 * few that take a parameter. */
#ifndef DAMA_GUI_COMMANDS_H
#define DAMA_GUI_COMMANDS_H

#include "window.h"

/* The caller owns the result. */
GSimpleActionGroup *commands_new(window *w);
/* While the game is not `in_view`, all that would change it are disabled. */
void commands_refresh(GSimpleActionGroup *group, const window *w, bool in_view);

/* What a binding does in the window, translated. */
const char *commands_describe(const dama_binding *binding);

#endif
