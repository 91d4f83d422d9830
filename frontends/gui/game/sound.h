/* The sounds that the session's events name. */
#ifndef DAMA_GUI_SOUND_H
#define DAMA_GUI_SOUND_H

#include <jansson.h>

/* Starts all those in a list of names together, and returns at once. With no sound server there is
 * silence. */
void sound_play(const json_t *names);

#endif
