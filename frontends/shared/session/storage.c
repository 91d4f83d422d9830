#include "storage.h"

#include "shared/pdn/write.h"

#include "support/memory.h"
#include "support/strbuf.h"

void storage_begin(storage *st, const game_tree *tree, bool kept, const char *file)
{
    free(st->file);
    *st = (storage){ st->autosaves, kept, .end = tree->end->id,
                     .is_over = tree->outcome.result != DAMA_ONGOING,
                     .file = file ? strf("%s", file) : NULL };
}

void storage_note_change(storage *st, bool adds)
{
    st->kept |= adds;
    st->changes++;
}

bool storage_is_due(const storage *st)
{
    return st->autosaves && st->kept && st->autosaved != st->changes;
}

bool storage_autosave(storage *st, const host *h, const game_tree *tree, dama_error *err)
{
    bool is_over = tree->outcome.result != DAMA_ONGOING;
    /* A finished game stays as it is, and what is played on from it is another. */
    if (st->is_over && (!is_over || st->end != tree->end->id))
        h->release(h->context);
    autofree char *text = pdn_write_text(tree);
    st->failing = !h->autosave(h->context, text, err);
    st->end = tree->end->id;
    st->is_over = is_over;
    st->autosaved = st->changes;
    return !st->failing;
}

bool storage_would_lose(const storage *st)
{
    return st->failing && st->saved != st->changes;
}
