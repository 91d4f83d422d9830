/* Opening each of the pages. */
#ifndef DAMA_GUI_PAGES_H
#define DAMA_GUI_PAGES_H

#include "page.h"

void page_open_new_game(const pages *all);
void page_open_editor(const pages *all);
void page_open_editor_on(const pages *all, const char *fen);
void page_open_details(const pages *all);
void page_open_progress(const pages *all);
void page_open_rules(const pages *all);
void page_open_save(const pages *all);
/* The games of the last `games` event. */
void page_open_games(const pages *all, const char *title);

#endif
