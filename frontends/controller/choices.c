#include "choices.h"

#include "common/i18n.h"

#include "support/array.h"
#include "support/names.h"
#include "support/nearest.h"
#include "support/text.h"

#include <dama/fen.h>

/* Which of two names is chosen. */
static int choose(const dama_setup *setup, const options *o, flag which, dama_preference preference,
                  const char *const *names)
{
    const char *preferred = dama_setup_default(setup, preference, NULL);
    return (int)option_number(o, which, preferred && index_of(preferred, names) == 1);
}

static bool fill_in(choices *c, const dama_setup *setup, const options *o, dama_error *err)
{
    *c = (choices){
        .variant = dama_setup_variant(setup, o->flags[FLAG_VARIANT].text, err),
        .rule_set = (dama_rule_set)choose(setup, o, FLAG_RULES, DAMA_DEFAULT_RULES, rule_set_names),
        .against_friend = choose(setup, o, FLAG_OPPONENT, DAMA_DEFAULT_OPPONENT, opponent_names),
        .side = (dama_side)choose(setup, o, FLAG_SIDE, DAMA_DEFAULT_SIDE, side_names),
        .seed = options_seed(o),
        .threads = (int)option_number(o, FLAG_THREADS, 0),
    };
    if (!c->variant)
        return false;

    const char *fen = o->flags[FLAG_FEN].text;
    c->start = c->variant->start;
    c->level = dama_setup_level(setup, c->variant, o->flags[FLAG_LEVEL].text, err);
    return c->level && (!fen || dama_fen_read(c->variant, fen, &c->start, err));
}

bool choices_name_an_opponent(const options *o)
{
    return o->flags[FLAG_OPPONENT].given || o->flags[FLAG_LEVEL].given || o->flags[FLAG_SIDE].given;
}

static bool is_open(const dama_setup *setup, const options *o, flag which,
                    dama_preference preference)
{
    bool by_user = false;
    dama_setup_default(setup, preference, &by_user);
    return !by_user && !o->flags[which].given;
}

bool choices_recall(choices *c, const dama_setup *setup, const options *o,
                    const char *const remembered[DAMA_PREFERENCES], dama_error *err)
{
    static const struct {
        flag flag;
        dama_preference preference;
        const char *const *names;
    } pairs[] = {
        { FLAG_RULES, DAMA_DEFAULT_RULES, rule_set_names },
        { FLAG_OPPONENT, DAMA_DEFAULT_OPPONENT, opponent_names },
        { FLAG_SIDE, DAMA_DEFAULT_SIDE, side_names },
    };
    options merged = *o;
    merged.flags[FLAG_OPPONENT].given = choices_name_an_opponent(o); /* whose 0 is the computer */
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        const char *name = remembered[pairs[i].preference];
        int index = name ? index_of(name, pairs[i].names) : -1;
        if (index >= 0 && is_open(setup, &merged, pairs[i].flag, pairs[i].preference))
            merged.flags[pairs[i].flag] = (flag_value){ .given = true, .number = (uint64_t)index };
    }

    const char *name = remembered[DAMA_DEFAULT_VARIANT], *level = remembered[DAMA_DEFAULT_LEVEL];
    const dama_variant *variant = dama_setup_variant(setup, name, NULL);
    if (variant && is_open(setup, o, FLAG_VARIANT, DAMA_DEFAULT_VARIANT))
        merged.flags[FLAG_VARIANT].text = name;

    variant = dama_setup_variant(setup, merged.flags[FLAG_VARIANT].text, NULL);
    if (variant && dama_setup_level(setup, variant, level, NULL) &&
        is_open(setup, o, FLAG_LEVEL, DAMA_DEFAULT_LEVEL))
        merged.flags[FLAG_LEVEL].text = level;
    return fill_in(c, setup, &merged, err);
}

bool choices_from_options(choices *c, const dama_setup *setup, const options *o, dama_error *err)
{
    return choices_recall(c, setup, o, (const char *[DAMA_PREFERENCES]){ NULL }, err);
}

bool choices_computer_plays(const choices *c, dama_side side)
{
    return !c->against_friend && side != c->side;
}

dama_side choices_bottom(const choices *c)
{
    return c->against_friend ? c->variant->facts->bottom : c->side;
}

const char *choices_name(const choices *c, dama_preference which)
{
    switch (which) {
    case DAMA_DEFAULT_VARIANT:
        return c->variant->name;
    case DAMA_DEFAULT_RULES:
        return rule_set_names[c->rule_set];
    case DAMA_DEFAULT_LEVEL:
        return c->level->name;
    case DAMA_DEFAULT_OPPONENT:
        return opponent_names[c->against_friend];
    case DAMA_DEFAULT_SIDE:
        return side_names[c->side];
    default:
        return NULL;
    }
}

const dama_level *choices_level_at(const choices *c, const dama_setup *setup, size_t index)
{
    const dama_level *level = NULL;
    for (size_t i = 0; (level = dama_setup_level_at(setup, c->variant, i)); i++)
        if ((!level->hidden || level == c->level) && index-- == 0)
            break;
    return level;
}

bool choices_set_variant(choices *c, const dama_setup *setup, const char *name, dama_error *err)
{
    const dama_variant *variant = dama_setup_variant(setup, name, err);
    const dama_level *level =
        variant ? dama_setup_level(setup, variant, c->level->name, err) : NULL;
    if (!level)
        return false;
    c->variant = variant;
    c->level = level;
    c->start = variant->start;
    return true;
}

static const char *nearest_word(const choices *c, const dama_setup *setup, const char *word)
{
    nearest search = { .typed = word };
    nearest_consider(&search, nearest_of(word, side_names));
    nearest_consider(&search, nearest_of(word, opponent_names));
    nearest_consider(&search, nearest_of(word, rule_set_names));
    for (size_t i = 0; dama_setup_variant_at(setup, i); i++)
        nearest_consider(&search, dama_setup_variant_at(setup, i)->name);
    for (size_t i = 0; dama_setup_level_at(setup, c->variant, i); i++)
        nearest_consider(&search, dama_setup_level_at(setup, c->variant, i)->name);
    return search.name;
}

/* Any word but an opponent. */
static bool apply_word(choices *c, const dama_setup *setup, const char *word, dama_error *err)
{
    const dama_level *level = dama_setup_level(setup, c->variant, word, NULL);
    int side = index_of(word, side_names), rule_set = index_of(word, rule_set_names);
    if (side >= 0)
        c->side = (dama_side)side;
    else if (rule_set >= 0)
        c->rule_set = (dama_rule_set)rule_set;
    else if (level)
        c->level = level;
    else if (!choices_set_variant(c, setup, word, NULL))
        return dama_fail(
            err, _("'%s' is no variant, level, side, opponent or rule set; did you mean '%s'?"),
            word, nearest_word(c, setup, word));
    if (side >= 0 || level)
        c->against_friend = false;
    return true;
}

bool choices_from_words(choices *c, const dama_setup *setup, const char *words, dama_error *err)
{
    int opponent = -1;
    while (*(words += strspn(words, " \t"))) {
        size_t length = strcspn(words, " \t");
        dama_text word = text_of("%.*s", (int)length, words);
        if (index_of(word.text, opponent_names) >= 0)
            opponent = index_of(word.text, opponent_names);
        else if (!apply_word(c, setup, word.text, err))
            return false;
        words += length;
    }
    if (opponent >= 0)
        c->against_friend = opponent;
    return true;
}
