#include "clocks.h"

#include "support/memory.h"
#include "support/strbuf.h"

#include <math.h>

#define COMMAND "clk"

/* From h:mm:ss, whose seconds may have a fraction. */
static double read_seconds(const char *text)
{
    double seconds = 0;
    char *end = NULL;
    do {
        seconds = 60 * seconds + strtod(text, &end);
        text = end + 1;
    } while (*end == ':');
    return fmin(fmax(seconds, 0), MOST_CLOCK_SECONDS);
}

void clocks_note(node *played, double left)
{
    long long milliseconds = llround(fmax(left, 0) * 1000), seconds = milliseconds / 1000;
    autofree char *reading = strf("%lld:%02lld:%02lld.%03lld", seconds / 3600, seconds / 60 % 60,
                                  seconds % 60, milliseconds % 1000);
    notes_set_command(&played->after, COMMAND, reading);
}

static double last_reading(const clocks *k, const node *n, dama_side side)
{
    for (; n->parent; n = n->parent)
        if (n->parent->position.turn == side && notes_command(&n->after, COMMAND))
            return read_seconds(notes_command(&n->after, COMMAND));
    return k->time.seconds;
}

double clocks_spent(const clocks *k, const node *n, double now)
{
    return n->id != k->node ? 0 : k->spent + (k->running ? now - k->since : 0);
}

double clocks_left(const clocks *k, const node *n, dama_side side, double now)
{
    double spent = side == n->position.turn ? clocks_spent(k, n, now) : 0;
    return fmax(last_reading(k, n, side) - spent, 0);
}

void clocks_run(clocks *k, const node *n, double now)
{
    if (k->running)
        k->spent += now - k->since;
    if (n && n->id != k->node)
        *k = (clocks){ k->time, n->id };
    k->since = now;
    k->running = n && k->time.seconds;
}

void clocks_press(clocks *k, node *played, double now)
{
    const node *from = played->parent;
    if (k->time.seconds)
        clocks_note(played, clocks_left(k, from, from->position.turn, now) + k->time.increment);
    *k = (clocks){ k->time, played->id };
}
