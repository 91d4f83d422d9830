#include "input.h"

#include "shared/pdn/text.h"

#include <string.h>

#define STANDARD_INPUT "standard input"

pdn_reader *input_open(const task *t, const char *path)
{
    pdn_options wanted = { t->setup, .encoding = option_text(t->options, "encoding") };
    if (option_given(t->options, "variant") && !(wanted.variant = task_variant(t)))
        return NULL;
    return strcmp(path, "-") == 0 ? pdn_reader_new(stdin, STANDARD_INPUT, &wanted, t->err)
                                  : pdn_reader_open(path, &wanted, t->err);
}

dama_text input_name(const char *path)
{
    return pdn_printable(strcmp(path, "-") == 0 ? STANDARD_INPUT : path);
}

const pdn_entry *input_next(const task *t, pdn_reader *reader, size_t *last_number)
{
    uint64_t only = option_number(t->options, "game", 0);
    for (const pdn_entry *entry; (!only || *last_number < only) && (entry = pdn_read(reader));) {
        *last_number = entry->number;
        if (!only || entry->number == only)
            return entry;
    }
    return NULL;
}

bool input_finish(const task *t, const pdn_reader *reader, const char *path, size_t last_number)
{
    size_t only = (size_t)option_number(t->options, "game", 0);
    if (only && last_number == only)
        return true;
    return pdn_reader_finish(reader, t->err) &&
           (!only || dama_fail(t->err, "%s: there is no game %zu; the last is %zu",
                               input_name(path).text, only, last_number));
}
