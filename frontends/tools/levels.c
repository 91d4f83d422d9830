#include "tool.h"

#include "support/memory.h"
#include "support/strbuf.h"

#include <inttypes.h>

static char *describe_limits(const dama_level *level)
{
    strbuf text = { 0 };
    if (level->random)
        return strf("no search");
    if (level->limits.nodes)
        strbuf_addf(&text, "%" PRIu64 " nodes, ", level->limits.nodes);
    if (level->limits.depth)
        strbuf_addf(&text, "depth %d, ", level->limits.depth);
    if (level->limits.seconds > 0)
        strbuf_addf(&text, "%g s, ", level->limits.seconds);
    strbuf_addf(&text, "noise %d%s", level->noise, level->tablebase ? ", tables" : "");
    return strbuf_take(&text);
}

static void print_level(const dama_level *level)
{
    autofree char *limits = describe_limits(level);
    printf("%-12s %-30s %s\n", level->name, limits, dama_level_source(level));
    if (*level->description)
        printf("%-12s %s\n", "", level->description);
}

static json_t *level_as_json(const dama_level *level)
{
    json_t *search = json_pack("{si si}", "hash", level->hash_megabytes, "threads", level->threads);
    for (int margin = 0; dama_margin_setting(margin); margin++)
        json_object_set_new(search, dama_margin_setting(margin)->name,
                            json_integer(level->margins[margin]));
    return json_pack("{so so sI si sf si sb sb sb so so}", "name", json_text(level->name),
                     "description", json_text(level->description), "nodes",
                     (json_int_t)level->limits.nodes, "depth", level->limits.depth, "time",
                     level->limits.seconds, "noise", level->noise, "random", level->random,
                     "hidden", level->hidden, "tables", level->tablebase != NULL, "search", search,
                     "source", json_text(dama_level_source(level)));
}

static bool run(const task *t)
{
    const dama_variant *variant = task_variant(t);
    const dama_level *level = NULL;
    for (size_t i = 0; variant && (level = dama_setup_level_at(t->setup, variant, i)); i++) {
        if (t->json)
            print_json(level_as_json(level));
        else
            print_level(level);
    }
    return variant != NULL;
}

static const flag flags[] = {
    VARIANT_FLAG,
    JSON_FLAG,
    { 0 },
};

const tool levels_tool = {
    "levels", "", "List the levels in force", flags, run,
};
