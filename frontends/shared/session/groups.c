#include "groups.h"

#include "choices.h"

#include "shared/text/i18n.h"
#include "shared/text/json.h"

#include "support/memory.h"
#include "support/strbuf.h"

#include <dama/private/featured.h>

#include <string.h>

enum {
    CHESSBOARD = 8 * 8
};

/* In the order in which they are shown. */
typedef enum group {
    GROUP_FEATURED,
    GROUP_LARGE,
    GROUP_SMALL,
    GROUP_SHORT,
    GROUP_ALL_SQUARES,
    GROUP_GOALS,
    GROUP_SHAPES,
    GROUPS
} group;

static const char *const titles[GROUPS] = {
    [GROUP_FEATURED] = N_("Main games"),
    [GROUP_LARGE] = N_("Flying kings, large board"),
    [GROUP_SMALL] = N_("Flying kings, small board"),
    [GROUP_SHORT] = N_("Kings that do not fly"),
    [GROUP_ALL_SQUARES] = N_("On all the squares"),
    [GROUP_GOALS] = N_("Other ways to win"),
    [GROUP_SHAPES] = N_("Hexagons, points and stacks"),
};

/* By what a player would notice first. */
static group group_of(const dama_setup *setup, const dama_variant *variant)
{
    const dama_facts *facts = variant->facts;
    if (dama_setup_featured(setup, variant) >= 0)
        return GROUP_FEATURED;
    if (facts->shape != DAMA_SQUARE_CELLS || variant->buried)
        return GROUP_SHAPES;
    if (facts->goal != DAMA_GOAL_CAPTURE_ALL)
        return GROUP_GOALS;
    if (facts->board.squares == DAMA_ALL_SQUARES)
        return GROUP_ALL_SQUARES;
    if (facts->king_range == DAMA_SHORT ||
        !dama_set_any(variant->topology->far_row[variant->start.turn]))
        return GROUP_SHORT;
    return facts->board.width * facts->board.height > CHESSBOARD ? GROUP_LARGE : GROUP_SMALL;
}

const char *group_title(const dama_setup *setup, const dama_variant *variant)
{
    return _(titles[group_of(setup, variant)]);
}

static bool matches(const dama_setup *setup, const dama_variant *variant, const char *words,
                    case_folder *fold)
{
    strbuf about = { 0 };
    strbuf_addf(&about, "%s %s %s %dx%d %s", variant->name, i18n_title(variant),
                variant->help->title, variant->topology->width, variant->topology->height,
                group_title(setup, variant));
    for (const char *const *alias = variant->aliases; alias && *alias; alias++)
        strbuf_addf(&about, " %s", *alias);
    autofree char *text = allocated(strbuf_take(&about));
    autofree char *folded = fold(text);
    autofree char *wanted = fold(words);

    for (const char *rest = wanted; *(rest += strspn(rest, " ")); rest += strcspn(rest, " ")) {
        autofree char *word = allocated(strf("%.*s", (int)strcspn(rest, " "), rest));
        if (!strstr(folded, word))
            return false;
    }
    return true;
}

/* The featured ones keep the order of their list, and the rest that of their names. */
static size_t place_in(const json_t *list, const dama_setup *setup, const dama_variant *variant)
{
    int rank = dama_setup_featured(setup, variant);
    size_t place = json_array_size(list);
    for (; rank >= 0 && place > 0; place--) {
        const char *name = field_text(json_array_get(list, place - 1), "name");
        if (dama_setup_featured(setup, dama_setup_variant(setup, name, NULL)) < rank)
            break;
    }
    return place;
}

json_t *groups_view(const dama_setup *setup, const char *words, case_folder *fold)
{
    json_t *groups = json_array(), *members[GROUPS] = { NULL };
    const dama_variant *variant = NULL;
    for (size_t i = 0; (variant = dama_setup_variant_at(setup, i)); i++) {
        if (*words && !matches(setup, variant, words, fold))
            continue;
        json_t **list = &members[group_of(setup, variant)];
        *list = *list ? *list : json_array();
        json_array_insert_new(*list, place_in(*list, setup, variant), variant_view(variant));
    }
    for (group g = 0; g < GROUPS; g++)
        if (members[g])
            json_array_append_new(
                groups, json_pack("{ss so}", "title", _(titles[g]), "variants", members[g]));
    return groups;
}
