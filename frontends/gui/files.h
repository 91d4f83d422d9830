/* Opening and saving from the window. Files are read and written on a thread, one at a time. */
#ifndef DAMA_GUI_FILES_H
#define DAMA_GUI_FILES_H

#include "window.h"

#include "controller/filing.h"

/* Borrows `w`. */
files *files_new(window *w);
/* Waits for a file that is being saved. */
void files_free(files *f);
/* While this holds, nothing else here does anything, and the setup must not be reloaded. */
bool files_are_busy(const files *f);

/* Opens what the command line asks for, if anything. Borrows `l`. */
bool files_begin(files *f, const launch *l, dama_error *err);

void files_open(files *f);
void files_list_kept(files *f);
void files_resume(files *f);
/* One of the games that page_open_games() was given. */
void files_pick(files *f, size_t index);

/* Asks for a file, unless the game has one. */
void files_save(files *f);
void files_save_as(files *f);

#endif
