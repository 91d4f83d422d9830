/* In sounds.json, which the web page plays too, a sound is a list of dying sine waves. */
#include "sound.h"

#include "gui/common/ui.h"

#include <math.h>
#include <pulse/simple.h>

#define ATTACK_SECONDS 0.003
#define SILENCE 0.0001

enum {
    RATE = 24000
};

/* A tone is its start in seconds, its pitch in hertz, its length and its gain. */
static void add_tone(GArray *samples, json_t *tone)
{
    double start = 0, hertz = 0, seconds = 0, gain = 0;
    json_unpack(tone, "[FFFF]", &start, &hertz, &seconds, &gain);
    unsigned first = (unsigned)(start * RATE), count = (unsigned)(seconds * RATE);
    g_array_set_size(samples, MAX(samples->len, first + count));
    for (unsigned i = 0; i < count; i++) {
        double t = (double)i / RATE;
        double level = gain * MIN(1, t / ATTACK_SECONDS) * pow(SILENCE / gain, t / seconds);
        g_array_index(samples, float, first + i) += (float)(level * sin(2 * G_PI * hertz * t));
    }
}

static void *play(void *data)
{
    autojson *tones = data;
    g_autoptr(GArray) samples = g_array_new(false, true, sizeof(float));
    for (size_t i = 0; i < json_array_size(tones); i++)
        add_tone(samples, json_array_get(tones, i));

    pa_simple *stream =
        pa_simple_new(NULL, "Dama", PA_STREAM_PLAYBACK, NULL, "Dama",
                      &(pa_sample_spec){ PA_SAMPLE_FLOAT32NE, RATE, 1 }, NULL, NULL, NULL);
    if (!stream)
        return NULL;
    if (pa_simple_write(stream, samples->data, samples->len * sizeof(float), NULL) == 0)
        pa_simple_drain(stream, NULL);
    pa_simple_free(stream);
    return NULL;
}

void sound_play(const json_t *names)
{
    json_t *sounds = ui_load_json("sounds"), *tones = json_array();
    for (size_t i = 0; i < json_array_size(names); i++)
        json_array_extend(tones,
                          json_object_get(sounds, json_string_value(json_array_get(names, i))));
    json_decref(sounds); /* first, so that the thread shares no value with this one */
    g_thread_unref(g_thread_new("sound", play, tones));
}
