#include "input.h"

#include "support/memory.h"
#include "support/strbuf.h"

bool input_open(input *in, const task *t, const char *path, pdn_options extras)
{
    file_options wanted = { extras, option_text(t->options, "encoding") };
    wanted.pdn.setup = t->setup;
    wanted.pdn.variant = t->variant;
    *in = (input){ .only = (size_t)option_number(t->options, "game", 0) };
    return pdn_file_open(&in->file, strcmp(path, "-") == 0 ? NULL : path, &wanted, t->err);
}

const pdn_entry *input_next(input *in)
{
    const pdn_entry *entry;
    while ((!in->only || in->last < in->only) && (entry = pdn_read(in->file.reader))) {
        in->last = entry->number;
        if (in->last >= in->only)
            return entry;
    }
    return NULL;
}

bool input_finish(const input *in, dama_error *err)
{
    if (!in->only)
        return pdn_file_finish(&in->file, err);
    return in->last == in->only || pdn_file_lacks(&in->file, in->only, in->last, err);
}

void input_print_encoding(const input *in, FILE *out, const char *lead)
{
    const decoder *d = &in->file.decoder;
    autofree char *name = printable(d->encoding, ' ');
    if (d->guessed || d->lossy)
        fprintf(out, "%stext read as %s%s%s (--encoding overrides)\n", lead, name,
                d->guessed ? ", a guess" : "",
                d->lossy ? ", in which some bytes mean nothing" : "");
}
