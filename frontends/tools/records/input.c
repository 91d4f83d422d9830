#include "input.h"

#include "support/memory.h"
#include "support/strbuf.h"

bool input_open(pdn_file *in, const task *t, const char *path, pdn_options extras)
{
    file_options wanted = { extras, option_text(t->options, "encoding"),
                            (size_t)option_number(t->options, "game", 0) };
    wanted.pdn.setup = t->setup;
    wanted.pdn.variant = t->variant;
    return pdn_file_open(in, strcmp(path, "-") == 0 ? NULL : path, &wanted, t->err);
}

void input_print_encoding(const pdn_file *in, FILE *out, const char *lead)
{
    const decoder *d = &in->decoder;
    autofree char *name = printable(d->encoding, ' ');
    if (d->guessed || d->lossy)
        fprintf(out, "%stext read as %s%s%s (--encoding overrides)\n", lead, name,
                d->guessed ? ", a guess" : "",
                d->lossy ? ", in which some bytes mean nothing" : "");
}

void input_print_guess(const pdn_entry *entry)
{
    if (entry->choice == PDN_GUESSED)
        complain("game %zu is guessed to be %s (--variant overrides)", entry->number,
                 entry->tree->variant->name);
}
