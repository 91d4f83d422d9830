#include "choices.h"

#include "odds.h"

#include "shared/text/i18n.h"
#include "shared/text/json.h"

#include "support/array.h"
#include "support/names.h"
#include "support/nearest.h"
#include "support/strbuf.h"

#include <dama/fen.h>
#include <dama/private/notation.h>

#include <math.h>

#define ODDS_WORD "odds="

/* In the order in which they are applied. */
static const struct {
    const char *key;
    dama_preference preference;
    const char *const *names; /* NULL where the setup has them */
} fields_known[] = {
    { "variant", DAMA_DEFAULT_VARIANT },
    { "rules", DAMA_DEFAULT_RULES, rule_set_names },
    { "level", DAMA_DEFAULT_LEVEL },
    { "side", DAMA_DEFAULT_SIDE, side_names },
    { "opponent", DAMA_DEFAULT_OPPONENT, opponent_names },
};

seat choices_seat(const choices *c, dama_side side)
{
    return side == c->side ? SEAT_PERSON : c->opponent;
}

dama_side choices_bottom(const choices *c)
{
    return c->opponent == SEAT_PERSON ? c->variant->facts->bottom : c->side;
}

json_t *variant_view(const dama_variant *variant)
{
    return json_pack("{ss so*}", "name", variant->name, "title", text_value(i18n_title(variant)));
}

const dama_level *ladder_level(const dama_setup *setup, const dama_variant *variant, double rating)
{
    autofree char *name = strf("%ld", lround(fmax(rating, 1)));
    const dama_level *level = dama_setup_level(setup, variant, name, NULL);
    return level ? level : dama_setup_level_at(setup, variant, 0);
}

bool is_on_ladder(const dama_level *level)
{
    return level->rating > 0 && !level->name[strspn(level->name, "0123456789")];
}

const dama_level *choices_named_level(const choices *c, const dama_setup *setup)
{
    const dama_level *named =
        c->automatic ? dama_setup_level(setup, c->variant, AUTOMATIC_LEVEL, NULL) : NULL;
    return named ? named : c->level;
}

void choices_set_level(choices *c, const dama_level *level)
{
    c->level = level;
    c->automatic = strcmp(level->name, AUTOMATIC_LEVEL) == 0;
}

char *level_title(const dama_level *level)
{
    return is_on_ladder(level) ? strf(_("level %s"), level->name) : strf("%s", _(level->name));
}

json_t *level_view(const dama_level *level)
{
    /* For an empty string, gettext would give the catalogue's header. */
    return json_pack("{so so* so so*}", "name", text_value(level->name), "numbered",
                     true_or_none(is_on_ladder(level)), "title", text_taken(level_title(level)),
                     "description", *level->description ? text_value(_(level->description)) : NULL);
}

json_t *choices_view(const choices *c)
{
    return json_pack("{ss ss so ss ss si si si}", "variant", c->variant->name, "rules",
                     rule_set_names[c->rule_set], "level",
                     text_value(c->automatic ? AUTOMATIC_LEVEL : c->level->name), "side",
                     side_names[c->side], "opponent",
                     c->opponent == SEAT_REMOTE ? "remote" : opponent_names[c->opponent], "seconds",
                     c->time.seconds, "increment", c->time.increment, "odds", c->odds);
}

bool choices_set_variant(choices *c, const dama_setup *setup, const char *name, dama_error *err)
{
    const dama_variant *variant = dama_setup_variant(setup, name, err);
    if (!variant)
        return false;
    const dama_level *same =
        c->level ? dama_setup_level(setup, variant, c->level->name, NULL) : NULL;
    c->level = same ? same : dama_setup_level(setup, variant, NULL, NULL);
    c->level = c->level ? c->level : dama_setup_level_at(setup, variant, 0);
    c->variant = variant;
    c->start = variant->start;
    return true;
}

static bool set_field(choices *c, const dama_setup *setup, size_t which, const char *name,
                      dama_error *err)
{
    const char *const *names = fields_known[which].names;
    int index = names && name ? index_of(name, names) : 0;
    if (index < 0)
        return dama_fail(err, _("'%s' is neither %s nor %s"), name, names[0], names[1]);

    switch (fields_known[which].preference) {
    case DAMA_DEFAULT_VARIANT:
        return choices_set_variant(c, setup, name, err);
    case DAMA_DEFAULT_LEVEL: {
        const dama_level *level = dama_setup_level(setup, c->variant, name, err);
        if (level)
            choices_set_level(c, level);
        return level != NULL;
    }
    case DAMA_DEFAULT_RULES:
        c->rule_set = (dama_rule_set)index;
        return true;
    case DAMA_DEFAULT_SIDE:
        c->side = (dama_side)index;
        return true;
    default:
        c->opponent = (seat)index;
        return true;
    }
}

/* NULL if it is not given. */
static const char *named(const json_t *fields, size_t which)
{
    const char *name = field_text(fields, fields_known[which].key);
    bool wants_computer = fields_known[which].preference == DAMA_DEFAULT_OPPONENT &&
                          (*field_text(fields, "level") || *field_text(fields, "side") ||
                           *field_text(fields, "odds"));
    return *name ? name : wants_computer ? opponent_names[SEAT_COMPUTER] : NULL;
}

static bool set_seconds(int *seconds, const json_t *fields, const char *key, dama_error *err)
{
    const json_t *given = json_object_get(fields, key);
    double value = json_number_value(given);
    if (!given)
        return true;
    if (!json_is_number(given) || value < 0 || value > MOST_CLOCK_SECONDS || value != (int)value)
        return dama_fail(err, _("a clock takes from 0 to %d whole seconds"), MOST_CLOCK_SECONDS);
    *seconds = (int)value;
    return true;
}

static bool set_time(choices *c, const json_t *fields, dama_error *err)
{
    if (json_object_get(fields, "seconds"))
        c->time.increment = 0;
    return set_seconds(&c->time.seconds, fields, "seconds", err) &&
           set_seconds(&c->time.increment, fields, "increment", err);
}

bool choices_check_start(const dama_variant *variant, const dama_position *start, dama_error *err)
{
    int cell = dama_uncrowned_man(variant, start);
    return cell == DAMA_NO_CELL ||
           dama_fail(err, _("the man on %s stands where it would have been crowned"),
                     variant->topology->square[cell].name);
}

static bool set_start(choices *c, const json_t *fields, dama_error *err)
{
    return !json_object_get(fields, "fen") ||
           (dama_fen_read(c->variant, field_text(fields, "fen"), &c->start, err) &&
            choices_check_start(c->variant, &c->start, err));
}

bool choices_apply(choices *c, const dama_setup *setup, const json_t *fields, dama_error *err)
{
    for (size_t i = 0; i < COUNT_OF(fields_known); i++) {
        const json_t *given = json_object_get(fields, fields_known[i].key);
        if (given && !json_is_string(given) && !json_is_null(given))
            return dama_fail(err, "the field \"%s\" is text", fields_known[i].key);
        if (named(fields, i) && !set_field(c, setup, i, named(fields, i), err))
            return false;
    }
    return set_time(c, fields, err) && set_start(c, fields, err) &&
           odds_read(&c->odds, c->variant, json_object_get(fields, "odds"), err);
}

bool choices_first(choices *c, const dama_setup *setup, const json_t *flags,
                   const json_t *remembered, dama_error *err)
{
    for (size_t i = 0; i < COUNT_OF(fields_known); i++) {
        bool by_user = false;
        const char *usual = dama_setup_default(setup, fields_known[i].preference, &by_user);
        const char *given = named(flags, i), *last = field_text(remembered, fields_known[i].key);
        /* The setup knows the usual variant, and has another if that one is not installed. */
        usual = fields_known[i].preference == DAMA_DEFAULT_VARIANT ? NULL : usual;
        bool recalled = !given && !by_user && *last && set_field(c, setup, i, last, NULL);
        if (!recalled && !set_field(c, setup, i, given ? given : usual, err))
            return false;
    }
    set_time(c, remembered, NULL);
    return set_start(c, flags, err) &&
           odds_read(&c->odds, c->variant, json_object_get(flags, "odds"), err);
}

/* The field that `word` is a value of, or NULL. All that it could have been go to `search`. */
static const char *key_of(const choices *c, const dama_setup *setup, const char *word,
                          nearest *search)
{
    for (size_t i = 0; i < COUNT_OF(fields_known); i++) {
        for (const char *const *name = fields_known[i].names; name && *name; name++) {
            if (ascii_equal(word, *name))
                return fields_known[i].key;
            nearest_consider(search, *name);
        }
    }
    for (size_t i = 0; dama_setup_variant_at(setup, i); i++)
        nearest_consider(search, dama_setup_variant_at(setup, i)->name);
    for (size_t i = 0; dama_setup_level_at(setup, c->variant, i); i++)
        nearest_consider(search, dama_setup_level_at(setup, c->variant, i)->name);
    if (dama_setup_level(setup, c->variant, word, NULL))
        return "level";
    return dama_setup_variant(setup, word, NULL) ? "variant" : NULL;
}

bool choices_read_words(const choices *c, const dama_setup *setup, const char *words,
                        json_t *fields, dama_error *err)
{
    choices so_far = *c;
    while (*(words += strspn(words, " \t"))) {
        autofree char *word = strf("%.*s", (int)strcspn(words, " \t"), words);
        nearest search = { .typed = word };
        bool is_odds = ascii_starts_with(word, ODDS_WORD);
        const char *key = is_odds ? "odds" : key_of(&so_far, setup, word, &search);
        if (!key && search.name)
            return dama_fail(
                err, _("'%s' is no variant, level, side, opponent or rule set; did you mean '%s'?"),
                word, search.name);
        if (!key)
            return dama_fail(err, _("'%s' is no variant, level, side, opponent or rule set"), word);
        choices_set_variant(&so_far, setup, word, NULL); /* which may have levels of its own */
        field_set(fields, key, json_string(is_odds ? word + strlen(ODDS_WORD) : word));
        words += strlen(word);
    }
    return true;
}
