/* Reading and building the session's messages. Any object may be NULL. */
#ifndef DAMA_TEXT_JSON_H
#define DAMA_TEXT_JSON_H

#include <jansson.h>
#include <stdbool.h>

/* Releases a variable's value at the end of its scope. */
#define autojson __attribute__((cleanup(json_decrefp))) json_t

/* A field that is missing reads as "", 0 or false. */
const char *field_text(const json_t *object, const char *key);
int field_int(const json_t *object, const char *key);
double field_real(const json_t *object, const char *key);
bool field_flag(const json_t *object, const char *key);
/* Whether it is that text, or a list that holds it. */
bool field_is(const json_t *object, const char *key, const char *text);

#define field_size(object, key) json_array_size(json_object_get(object, key))
/* Declares `item` and `index`, and runs through the list that is a field of `object`. */
#define FOR_EACH(item, index, object, key)                                                \
    for (size_t index = 0; (index) < field_size(object, key); (index)++)                  \
        for (json_t * (item) = json_array_get(json_object_get(object, key), index); item; \
             (item) = NULL)

/* Takes over `value`, and for NULL leaves the key out. */
void field_set(json_t *object, const char *key, json_t *value);

/* These make values for field_set() and json_pack()'s "o*". */

/* Any text, made safe to show on one line. NULL for NULL and for "". */
json_t *text_value(const char *text);
/* The same, and frees `text`. */
json_t *text_taken(char *text);
/* The same, keeping its line breaks and tabs. */
json_t *lines_taken(char *text);
/* True, or else NULL. */
json_t *true_or_none(bool flag);

#endif
