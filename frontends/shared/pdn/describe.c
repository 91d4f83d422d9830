#include "describe.h"

#include "shared/text/i18n.h"

#include "support/memory.h"
#include "support/strbuf.h"

const char *pdn_variant_title(const pdn_entry *entry)
{
    return i18n_title(entry->tree->variant);
}

char *pdn_words_for_length(const pdn_entry *entry)
{
    size_t moves = (entry->plies + 1) / 2;
    return strf(PLURAL("%zu move", "%zu moves", moves), moves);
}

char *pdn_words_for_unfinished(const pdn_entry *entry)
{
    if (!entry || !entry->legal || entry->tree->outcome.result != DAMA_ONGOING)
        return NULL;
    autofree char *length = pdn_words_for_length(entry);
    return strf("%s, %s", pdn_variant_title(entry), length);
}

char *pdn_words_for_guess(const pdn_entry *entry)
{
    if (entry->unknown_variant)
        return strf(_("The file names the variant '%s', which is unknown. Its moves fit %s."),
                    entry->unknown_variant, pdn_variant_title(entry));
    return entry->choice == PDN_GUESSED
               ? strf(_("The file names no variant. Its moves fit %s."), pdn_variant_title(entry))
               : NULL;
}
