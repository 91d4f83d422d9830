/* dama progress: a player's rating in each variant, and the results that led to it. */
#include "tool.h"

#include "native/store/progress_file.h"
#include "shared/progress/document.h"
#include "shared/progress/view.h"

#include "support/memory.h"

#include <string.h>

/* With all else that is stored there, such as the puzzles that were tried. */
static json_t *record_as_json(const json_t *record, const json_t *view)
{
    static const char *const keys[] = { "player", "variant", "rating", "deviation", "results" };
    json_t *line = record ? json_deep_copy(record) : json_object();
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++)
        json_object_set(line, keys[i], json_object_get(view, keys[i]));
    return line;
}

static void show_variant(const task *t, const json_t *document, const char *player,
                         const dama_variant *variant)
{
    autojson *view = progress_view(document, player, variant);
    if (t->json)
        print_json(record_as_json(progress_record(document, player, variant->name), view));
    else
        print_progress(view);
}

static bool show_progress(const task *t)
{
    autofree char *text = progress_file_update(NULL, t->err);
    autojson *document = text ? progress_parse(text, strlen(text), t->err) : NULL;
    autofree char *player =
        document ? progress_find_player(document, option_text(t->options, "player"), t->err) : NULL;
    if (!player)
        return false;

    size_t shown = 0;
    const dama_variant *variant = NULL;
    for (size_t i = 0; (variant = dama_setup_variant_at(t->setup, i)); i++) {
        if (t->variant ? variant != t->variant : !progress_record(document, player, variant->name))
            continue;
        fputs(shown++ && !t->json ? "\n" : "", stdout);
        show_variant(t, document, player, variant);
    }
    if (!shown && !t->json && (variant = dama_setup_variant(t->setup, NULL, NULL)))
        show_variant(t, document, player, variant);
    return true;
}

const tool progress_tool = { "progress",
                             "",
                             "Draw your rating in each variant, or export it",
                             (const flag[]){
                                 VARIANT_FLAG, { "player", "NAME", "whose" }, JSON_FLAG, { 0 } },
                             show_progress,
                             .has_no_default_variant = true };
