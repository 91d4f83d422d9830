#include "alarm.h"

typedef struct alarm_source {
    GSource source;
    void (*ring)(void *context);
    void *context;
} alarm_source;

static gboolean dispatch(GSource *source, G_GNUC_UNUSED GSourceFunc callback,
                         G_GNUC_UNUSED void *data)
{
    const alarm_source *alarm = (alarm_source *)source;
    g_source_set_ready_time(source, -1);
    alarm->ring(alarm->context);
    return G_SOURCE_CONTINUE;
}

GSource *alarm_new(void (*ring)(void *context), void *context)
{
    /* GLib never writes to this, but its prototype is not const. */
    static const GSourceFuncs functions = { .dispatch = dispatch };
    const union {
        const GSourceFuncs *constant;
        GSourceFuncs *plain;
    } table = { &functions };

    GSource *source = g_source_new(table.plain, sizeof(alarm_source));
    alarm_source *alarm = (alarm_source *)source;
    alarm->ring = ring;
    alarm->context = context;
    g_source_attach(source, NULL);
    return source;
}

void alarm_free(GSource *alarm)
{
    g_source_destroy(alarm);
    g_source_unref(alarm);
}

void alarm_set(GSource *alarm, double seconds_from_now)
{
    g_source_set_ready_time(alarm,
                            g_get_monotonic_time() + (gint64)(seconds_from_now * G_USEC_PER_SEC));
}
