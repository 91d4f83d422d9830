#include "json.h"

#include "support/memory.h"

#include <dama/private/turn.h>

#include <glib.h>
#include <inttypes.h>
#include <math.h>

static void *allocate(size_t size)
{
    return allocated(malloc(size));
}

void json_prepare(void)
{
    json_set_alloc_funcs(allocate, free);
}

void print_json(json_t *object)
{
    autofree char *line = allocated(json_dumps(object, JSON_REAL_PRECISION(6)));
    puts(line);
    fflush(stdout);
    json_decref(object);
}

json_t *json_text(const char *text)
{
    g_autofree char *valid = text ? g_utf8_make_valid(text, -1) : NULL;
    return valid ? json_string(valid) : json_null();
}

json_t *json_finite(double number)
{
    return isfinite(number) ? json_real(number) : json_null();
}

json_t *json_seed(uint64_t seed)
{
    return json_sprintf("%" PRIu64, seed);
}

json_t *json_moves(const dama_variant *variant, const dama_position *start, const dama_move *moves,
                   int count)
{
    json_t *texts = json_array();
    dama_position position = *start;
    for (const dama_move *move = moves; move < moves + count; move++) {
        json_array_append_new(texts,
                              json_string(dama_move_write_at(variant, &position, move).text));
        position = dama_play(variant, &position, move);
    }
    return texts;
}
