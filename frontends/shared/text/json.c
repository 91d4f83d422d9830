#include "json.h"

#include "support/memory.h"
#include "support/strbuf.h"

#include <stdint.h>
#include <string.h>

const char *field_text(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

int field_int(const json_t *object, const char *key)
{
    json_int_t number = json_integer_value(json_object_get(object, key));
    return number > INT32_MAX ? INT32_MAX : number < INT32_MIN ? INT32_MIN : (int)number;
}

double field_real(const json_t *object, const char *key)
{
    return json_number_value(json_object_get(object, key));
}

bool field_flag(const json_t *object, const char *key)
{
    return json_is_true(json_object_get(object, key));
}

static bool is_text(const json_t *value, const char *text)
{
    return json_is_string(value) && strcmp(json_string_value(value), text) == 0;
}

bool field_is(const json_t *object, const char *key, const char *text)
{
    const json_t *value = json_object_get(object, key);
    for (size_t i = 0; i < json_array_size(value); i++)
        if (is_text(json_array_get(value, i), text))
            return true;
    return is_text(value, text);
}

void field_set(json_t *object, const char *key, json_t *value)
{
    if (value)
        json_object_set_new(object, key, value);
}

static json_t *safe_value(const char *text, char line_break)
{
    if (!text || !*text)
        return NULL;
    autofree char *safe = printable(text, line_break);
    return json_string(safe);
}

json_t *text_value(const char *text)
{
    return safe_value(text, ' ');
}

json_t *text_taken(char *text)
{
    autofree char *owned = text;
    return safe_value(owned, ' ');
}

json_t *lines_taken(char *text)
{
    autofree char *owned = text;
    return safe_value(owned, '\n');
}

json_t *true_or_none(bool flag)
{
    return flag ? json_true() : NULL;
}
