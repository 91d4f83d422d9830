#include "json.h"

#include "native/options.h"

#include "support/move_text.h"
#include "support/text.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

/* Not exit(), since other threads may be at work. */
static _Noreturn void give_up(const char *reason)
{
    fflush(stdout);
    fprintf(stderr, "dama: %s\n", reason);
    _Exit(EXIT_BAD_INPUT);
}

static void *allocate(size_t size)
{
    void *memory = malloc(size);
    if (!memory)
        give_up("out of memory");
    return memory;
}

void json_prepare(void)
{
    json_set_alloc_funcs(allocate, free);
}

void print_json(json_t *object)
{
    char *line = json_dumps(object, JSON_REAL_PRECISION(6));
    if (!line)
        give_up("a result could not be written as JSON");
    puts(line);
    fflush(stdout);
    free(line);
    json_decref(object);
}

json_t *json_text(const char *text)
{
    json_t *string = text ? json_string(text) : json_null();
    if (string)
        return string;

    dama_text plain = text_of("%s", text);
    for (char *c = plain.text; *c; c++)
        *c = (char)(*c & 0x80 ? '?' : *c);
    return json_string(plain.text);
}

json_t *json_finite(double number)
{
    return isfinite(number) ? json_real(number) : json_null();
}

json_t *json_seed(uint64_t seed)
{
    return json_string(text_of("%" PRIu64, seed).text);
}

json_t *json_moves(const dama_variant *variant, const dama_position *start, const dama_move *moves,
                   int count)
{
    json_t *texts = json_array();
    dama_position position = *start;
    for (const dama_move *move = moves; move < moves + count; move++) {
        json_array_append_new(texts, json_string(move_text_at(variant, &position, move).text));
        position = dama_play(variant, &position, move);
    }
    return texts;
}
