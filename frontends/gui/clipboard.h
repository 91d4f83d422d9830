#ifndef DAMA_GUI_CLIPBOARD_H
#define DAMA_GUI_CLIPBOARD_H

#include "window.h"

void clipboard_copy_position(window *w);
void clipboard_copy_moves(window *w);
/* Starts a game from the FEN on the clipboard, once that has been read. */
void clipboard_paste_position(window *w);

#endif
