/* A call on the main loop that any thread can ask for. It costs nothing while it waits. */
#ifndef DAMA_GUI_ALARM_H
#define DAMA_GUI_ALARM_H

#include <glib.h>

/* Release it with alarm_free(). */
GSource *alarm_new(void (*ring)(void *context), void *context);
void alarm_free(GSource *alarm);

/* Replaces any earlier setting. */
void alarm_set(GSource *alarm, double seconds_from_now);

#endif
