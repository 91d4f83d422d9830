#include "pdn_file.h"

#include "support/strbuf.h"

#include <errno.h>

bool pdn_file_open(pdn_file *file, const char *path, const file_options *options, dama_error *err)
{
    *file =
        (pdn_file){ .name = printable(path ? path : "standard input", ' '), .only = options->only };
    if (path && !(file->stream = fopen(path, "rbe")))
        return dama_fail(err, "%s: %s", file->name, g_strerror(errno));
    if (decoder_open(&file->decoder, path ? file->stream : stdin, options->encoding, err))
        file->reader =
            pdn_reader_new(decoder_input(&file->decoder), file->name, &options->pdn, err);
    return file->reader != NULL;
}

void pdn_file_close(pdn_file *file)
{
    pdn_reader_free(file->reader);
    decoder_close(&file->decoder);
    g_clear_pointer(&file->stream, fclose);
    free(file->name);
}

const pdn_entry *pdn_file_next(pdn_file *file)
{
    const pdn_entry *entry;
    while ((!file->only || file->last < file->only) && (entry = pdn_read(file->reader)))
        if ((file->last = entry->number) >= file->only)
            return entry;
    return NULL;
}

bool pdn_file_finish(const pdn_file *file, dama_error *err)
{
    if (file->only && file->last == file->only)
        return true;
    if (file->decoder.error)
        return dama_fail(err, "%s: %s", file->name, g_strerror(file->decoder.error));
    return pdn_reader_finish(file->reader, err) &&
           (!file->only || dama_fail(err, "%s: there is no game %zu; the last is %zu", file->name,
                                     file->only, file->last));
}
