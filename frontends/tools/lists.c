/* dama variants, dama levels and dama bindings: what the scripts and modules have set up. */
#include "tool.h"

#include "native/modules.h"
#include "shared/session/bindable.h"
#include "shared/session/groups.h"
#include "shared/text/i18n.h"

#include "support/memory.h"
#include "support/nearest.h"
#include "support/strbuf.h"

#include <glib.h>
#include <inttypes.h>

static bool list_variants(const task *t)
{
    const dama_variant *variant = NULL;
    int names = 0, titles = 0; /* the widths of their columns, in characters */
    for (size_t i = 0; (variant = dama_setup_variant_at(t->setup, i)); i++) {
        names = MAX(names, (int)strlen(variant->name));
        titles = MAX(titles, (int)g_utf8_strlen(i18n_title(variant), -1));
    }
    for (size_t i = 0; (variant = dama_setup_variant_at(t->setup, i)); i++) {
        const dama_topology *board = variant->topology;
        const char *path = dama_setup_variant_path(t->setup, variant);
        const char *title = i18n_title(variant);
        autofree char *size = strf("%dx%d", board->width, board->height);
        json_t *aliases = json_array();
        for (const char *const *alias = variant->aliases; alias && *alias; alias++)
            json_array_append_new(aliases, json_text(*alias));
        print_either(t->json,
                     json_pack("{ss so so ss so si si}", "name", variant->name, "path",
                               json_text(path), "title", json_text(title), "group",
                               group_title(t->setup, variant), "aliases", aliases, "width",
                               board->width, "height", board->height),
                     "%-*s  %-5s  %s%*s  %s\n", names, variant->name, size, title,
                     titles - (int)g_utf8_strlen(title, -1), "", path);
    }
    return dama_setup_variant(t->setup, NULL, t->err) != NULL;
}

const tool variants_tool = { "variants",
                             "",
                             "List the variants, and the files they come from",
                             (const flag[]){ JSON_FLAG, { 0 } },
                             list_variants,
                             .has_no_default_variant = true };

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

static bool list_levels(const task *t)
{
    const dama_level *level = NULL;
    for (size_t i = 0; (level = dama_setup_level_at(t->setup, t->variant, i)); i++) {
        autofree char *limits = describe_limits(level);
        print_either(t->json, level_as_json(level), "%-12s %-30s %s\n", level->name, limits,
                     dama_level_source(level));
        if (!t->json && *level->description)
            printf("%-12s %s\n", "", level->description);
    }
    return true;
}

const tool levels_tool = { "levels", "", "List the levels in force",
                           (const flag[]){ VARIANT_FLAG, JSON_FLAG, { 0 } }, list_levels };

static bool list_bindings(const task *t)
{
    const char *only = option_text(t->options, "frontend");
    const dama_binding *b = NULL;
    for (size_t i = 0; (b = dama_setup_binding_at(t->setup, i)); i++)
        if (!only || ascii_equal(only, b->frontend))
            print_either(t->json,
                         json_pack("{ss so so so so}", "frontend", b->frontend, "key",
                                   json_text(b->key), "action", json_text(b->action), "help",
                                   json_text(binding_help(b)), "source", json_text(b->source)),
                         "%-4s %-14s %-12s %s\n", b->frontend, b->key,
                         b->action ? b->action : "(function)", b->source);
    return true;
}

static bool check_frontend(const options *o, dama_error *err)
{
    const char *only = option_text(o, "frontend");
    if (only && (strcmp(only, "hub") == 0 || strcmp(only, "dxp") == 0))
        return dama_fail(err, "the %s frontend has no bindings", only);
    autofree char *path = only ? frontend_path(only, err) : NULL;
    return !only || path;
}

const tool bindings_tool = {
    "bindings",
    "",
    "List the commands and keys in force",
    (const flag[]){ { "frontend", "NAME", "only those of this frontend" }, JSON_FLAG, { 0 } },
    list_bindings,
    .has_no_default_variant = true,
    .check_usage = check_frontend
};
