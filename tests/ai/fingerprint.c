#include "support/memory.h"
#include "support/strbuf.h"
#include "support/testing.h"

#include "formats/header.h"

TestSuite(fingerprint, .timeout = 120);

static uint64_t fingerprint_of(const dama_variant *variant)
{
    variant_id id;
    cr_assert(variant_identify(&id, variant, NULL));
    return id.fingerprint;
}

/* Users' files carry these, so a change here would lock them out. */
Test(fingerprint, never_changes)
{
    static const struct {
        const char *variant;
        uint64_t fingerprint;
    } rows[] = {
        { "antidraughts", 0x8a8c676bf7b44203 },  { "armenian", 0x82e660ba7da4df97 },
        { "brazilian", 0x93062dc64883e9bd },     { "breakthrough", 0xd02c84bb8b41a428 },
        { "canadian", 0xbd2dc12cb862e5e4 },      { "czech", 0xd2f8efad234a6da0 },
        { "dameo", 0x1d5d5874fde0b577 },         { "english", 0xb6a0b9ef895acb03 },
        { "frisian", 0xf1fb59a78f7b5363 },       { "frysk", 0xf1fb59a78f7b5363 },
        { "international", 0x62d8ce03e2b25476 }, { "italian", 0x895b239372998713 },
        { "killer", 0x34c4b9d3b5853894 },        { "pool", 0x57f76be6ff27cd8b },
        { "russian", 0xfab629e1418e13e4 },       { "spanish", 0xa079df60d0b61d01 },
        { "thai", 0xf4d4f8e2e602f80a },          { "turkish", 0xecc5d5e835b23f0e },
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        cr_expect_eq(fingerprint_of(variant_named(rows[i].variant)), rows[i].fingerprint,
                     "{ \"%s\", 0x%016llx },", rows[i].variant,
                     (unsigned long long)fingerprint_of(variant_named(rows[i].variant)));
}

Test(fingerprint, tells_apart_all_shipped_variants_that_differ_in_more_than_the_start)
{
    uint64_t seen[64];
    const dama_variant *variant;
    for (size_t i = 0; (variant = dama_setup_variant_at(shipped_setup(), i)); i++) {
        seen[i] = fingerprint_of(variant);
        for (size_t j = 0; j < i; j++) {
            const char *other = dama_setup_variant_at(shipped_setup(), j)->name;
            autofree char *pair = strf(" %s=%s ", other, variant->name);
            bool twins =
                strstr(" frisian=frysk diagonal=russian czech=slovak portuguese=spanish ", pair);
            cr_expect_eq(seen[i] == seen[j], twins, "%s and %s", variant->name, other);
        }
    }
}

Test(fingerprint, is_of_the_rules_and_not_of_their_name_or_language)
{
    const dama_setup *setup = setup_with("dama.variant('twin', { base = 'turkish' })", NULL);
    cr_expect_eq(fingerprint_of(dama_setup_variant(setup, "twin", NULL)),
                 fingerprint_of(dama_setup_variant(setup, "turkish", NULL)));
}
