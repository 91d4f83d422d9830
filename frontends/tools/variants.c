#include "tool.h"

#include "shared/text/i18n.h"

#include "support/memory.h"
#include "support/strbuf.h"

static void print_variant(const task *t, const dama_variant *variant)
{
    const dama_topology *topology = variant->topology;
    const char *path = dama_setup_variant_path(t->setup, variant);
    const char *title = dama_variant_help(variant, i18n_language())->title;
    if (!t->json) {
        autofree char *size = strf("%dx%d", topology->width, topology->height);
        printf("%-14s %-6s %-26s %s\n", variant->name, size, title, path);
        return;
    }

    json_t *aliases = json_array();
    for (const char *const *alias = variant->aliases; alias && *alias; alias++)
        json_array_append_new(aliases, json_text(*alias));
    print_json(json_pack("{ss so so so si si}", "name", variant->name, "path", json_text(path),
                         "title", json_text(title), "aliases", aliases, "width", topology->width,
                         "height", topology->height));
}

static bool run(const task *t)
{
    for (size_t i = 0; dama_setup_variant_at(t->setup, i); i++)
        print_variant(t, dama_setup_variant_at(t->setup, i));
    return dama_setup_variant(t->setup, NULL, t->err) != NULL;
}

static const flag flags[] = {
    JSON_FLAG,
    { 0 },
};

const tool variants_tool = {
    "variants", "", "List the variants, and the files they come from", flags, run,
};
