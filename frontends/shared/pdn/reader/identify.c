/* Reading the tags that name a variant. */
#include "identify.h"

#include "support/ascii.h"
#include "support/nearest.h"

#include <stdlib.h>

enum {
    LONGEST_NAME = 64
};

static const dama_variant *variant_called(const dama_setup *setup, const char *text, size_t length)
{
    char name[LONGEST_NAME + 1];
    if (!length || length > LONGEST_NAME)
        return NULL;
    memcpy(name, text, length);
    name[length] = '\0';
    return dama_setup_variant(setup, name, NULL);
}

const dama_variant *variant_described(const dama_setup *setup, const scan *game)
{
    const written_tag *tag = scan_tag(game, "Variant");
    const dama_variant *found =
        tag ? variant_called(setup, tag->value.text, tag->value.length) : NULL;
    if (!tag || found || variant_demanded(game) || tag->value.length > LONGEST_NAME)
        return found;

    for (size_t start = 0, end; !found && start < tag->value.length; start = end + 1) {
        for (end = start; ascii_is_letter(tag->value.text[end]);)
            end++;
        found = variant_called(setup, tag->value.text + start, end - start);
    }
    return found;
}

const written_tag *variant_demanded(const scan *game)
{
    const written_tag *tag = scan_tag(game, "Variant");
    if (!tag || !ascii_is_letter(*tag->value.text) || !scan_tag(game, "PlyCount") ||
        ascii_starts_with(tag->value.text, "standard\""))
        return NULL;
    size_t plain = strspn(tag->value.text, "abcdefghijklmnopqrstuvwxyz0123456789-_");
    return plain == tag->value.length ? tag : NULL;
}

static bool has_type(const dama_variant *variant, long type)
{
    return variant && variant->game_type && strtol(variant->game_type, NULL, 10) == type;
}

/* Only the number counts, since programs get the rest of the tag wrong. A variant that has no
 * GameType of its own can have a site's number as an alias. */
static const dama_variant *variant_of_type(const dama_setup *setup, const scan *game)
{
    const written_tag *tag = scan_tag(game, "GameType");
    const char *number = tag ? lex_spaces(tag->value.text) : "";
    size_t digits = strspn(number, "0123456789");
    if (!digits)
        return tag ? variant_called(setup, tag->value.text, tag->value.length) : NULL;

    long type = strtol(number, NULL, 10);
    const dama_variant *variant = dama_setup_variant(setup, NULL, NULL);
    for (size_t i = 0; variant && !has_type(variant, type); i++)
        variant = dama_setup_variant_at(setup, i);
    return variant ? variant : variant_called(setup, number, digits);
}

const dama_variant *variant_by_tags(const dama_setup *setup, const scan *game)
{
    const written_tag *tag = scan_tag(game, "Variant");
    const dama_variant *named =
        tag ? variant_called(setup, tag->value.text, tag->value.length) : NULL;
    /* An alias can be as vague as "normal". */
    if (named && strlen(named->name) == tag->value.length &&
        ascii_starts_with(tag->value.text, named->name))
        return named;
    const dama_variant *typed = variant_of_type(setup, game);
    return typed ? typed : variant_described(setup, game);
}
