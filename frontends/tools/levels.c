#include "tool.h"

#include "support/text.h"

#include <inttypes.h>

static dama_text describe_limits(const dama_level *level)
{
    dama_text text = { "" };
    if (level->random)
        return text_of("no search");
    if (level->limits.nodes)
        text_add(&text, "%" PRIu64 " nodes, ", level->limits.nodes);
    if (level->limits.depth)
        text_add(&text, "depth %d, ", level->limits.depth);
    if (level->limits.seconds > 0)
        text_add(&text, "%g s, ", level->limits.seconds);
    text_add(&text, "noise %d", level->noise);
    if (level->tablebase)
        text_add(&text, ", tables");
    return text;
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
            printf("%-12s %-30s %s\n%s%s%s", level->name, describe_limits(level).text,
                   dama_level_source(level), *level->description ? "             " : "",
                   level->description, *level->description ? "\n" : "");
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
