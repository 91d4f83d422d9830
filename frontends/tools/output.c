#include "output.h"

#include "support/clock.h"
#include "support/memory.h"

#include <dama/private/turn.h>

#include <glib.h>
#include <inttypes.h>
#include <math.h>
#include <unistd.h>

#define SECONDS_BETWEEN_SHOWINGS 0.2
#define LUA_KEYWORDS                                                                             \
    "and|break|do|else|elseif|end|false|for|function|goto|if|in|local|nil|not|or|repeat|return|" \
    "then|true|until|while"

void print_json(json_t *object)
{
    autofree char *line = allocated(json_dumps(object, JSON_REAL_PRECISION(6)));
    puts(line);
    fflush(stdout);
    json_decref(object);
}

void print_either(bool json, json_t *object, const char *format, ...)
{
    if (json) {
        print_json(object);
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    vprintf(format, arguments);
    va_end(arguments);
    fflush(stdout);
    json_decref(object);
}

void set_by_path(json_t *object, const char *path, int value)
{
    g_auto(GStrv) keys = g_strsplit(path, ".", 0);
    char **key = keys;
    for (; key[1]; object = json_object_get(object, *key++))
        if (!json_object_get(object, *key))
            json_object_set_new(object, *key, json_object());
    json_object_set_new(object, *key, json_integer(value));
}

void print_lua(json_t *value, int depth)
{
    const char *key = NULL;
    json_t *field = NULL;
    if (json_is_integer(value)) {
        printf("%d", (int)json_integer_value(value));
        return;
    }
    puts("{");
    json_object_foreach(value, key, field) {
        bool is_plain = g_regex_match_simple("^(?!(" LUA_KEYWORDS ")$)[a-zA-Z_]\\w*$", key, 0, 0);
        printf(is_plain ? "%*s%s = " : "%*s[\"%s\"] = ", 4 * (depth + 1), "", key);
        print_lua(field, depth + 1);
        puts(",");
    }
    printf("%*s}", 4 * depth, "");
}

void print_level(const char *level, const dama_variant *variant, json_t *fields)
{
    autojson *table = json_pack("{s{sO}}", "variants", variant->name, fields),
             *name = json_string(level);
    autofree char *quoted = allocated(json_dumps(name, JSON_ENCODE_ANY));
    printf("dama.level(%s, ", quoted);
    print_lua(table, 0);
    puts(")");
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

void progress_show(progress_line *line, const char *format, ...)
{
    if (clock_now() - line->shown_at < SECONDS_BETWEEN_SHOWINGS || !isatty(STDERR_FILENO))
        return;
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    /* The cursor goes back, so that a stray message still starts at the margin. */
    fputs("\033[K\r", stderr);
    line->shown_at = clock_now();
}

void progress_clear(progress_line *line)
{
    if (line->shown_at > 0)
        fputs("\r\033[K", stderr);
    line->shown_at = 0;
}
