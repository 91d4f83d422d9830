#include "identify.h"

#include "splitter.h"

#include "shared/text/i18n.h"

#include "support/array.h"
#include "support/ascii.h"
#include "support/nearest.h"
#include "support/strbuf.h"

#include <dama/private/notation.h>

enum {
    GAMES_HEARD = 64, /* a short game is legal under many variants, so those after it count too */
    /* In falling order of what they prove. */
    FOR_LEGAL_GAME = 100000,
    FOR_OWN_NOTATION = 50000,
    FOR_OWN_START = 2000,
    FOR_DEFAULT = 1200,
    FOR_LOW_GAME_TYPE = 100, /* less the type, since the best known were numbered first */
    /* For each piece and square: a large board's pieces seldom all fit on a small one. That is
     * no reason to take a variant that is neither well known nor the default. */
    AGAINST_SPARE_ROOM = 12
};

typedef struct candidate {
    const dama_variant *variant;
    long prior;
    long evidence[2]; /* from games written in numbers, and in letters */
    bool is_known;    /* by a GameType number of its own */
    bool tried;
} candidate;

static const dama_variant *variant_called(const dama_setup *setup, pdn_span word)
{
    autofree char *name = span_copy(word);
    return word.length ? dama_setup_variant(setup, name, NULL) : NULL;
}

const written_tag *variant_tag(const scan *game)
{
    const written_tag *name = scan_tag(game, "Variant"), *type = scan_tag(game, "GameType");
    return !name && type && ascii_is_letter(*type->value.text) ? type : name;
}

const dama_variant *variant_described(const dama_setup *setup, const scan *game)
{
    const written_tag *tag = variant_tag(game);
    const dama_variant *found = tag ? variant_called(setup, tag->value) : NULL;
    if (!tag || found)
        return found;

    /* Every word must agree, or "Russian giveaway" would pass for Russian. */
    for (size_t start = 0, end; start < tag->value.length; start = end + 1) {
        const char *word = tag->value.text + start;
        for (end = start; ascii_is_letter(tag->value.text[end]);)
            end++;
        if (end - start < 2 || ascii_starts_with(word, "draughts") ||
            (found && ascii_starts_with(word, "checkers")))
            continue;
        const dama_variant *named = variant_called(setup, (pdn_span){ word, end - start });
        if (!named || (found && named != found))
            return NULL;
        found = named;
    }
    return found;
}

/* NULL unless the tag says more than that the game is of the usual kind. */
static const written_tag *telling_variant_tag(const scan *game)
{
    const written_tag *tag = variant_tag(game);
    return tag && ascii_is_letter(*tag->value.text) && !span_is(tag->value, "standard") ? tag
                                                                                        : NULL;
}

bool names_unknown_variant(const dama_setup *setup, const scan *game)
{
    return telling_variant_tag(game) && !variant_described(setup, game);
}

/* Dama writes a variant's own name, and a PlyCount. */
static bool is_as_dama_writes(const scan *game, const written_tag *name)
{
    return name && scan_tag(game, "PlyCount") &&
           strspn(name->value.text, "abcdefghijklmnopqrstuvwxyz0123456789-_") == name->value.length;
}

/* Two can share a number, and differ by how the board lies. The usual way is the upright one. */
static int fit_of(const dama_variant *variant, game_type type)
{
    game_type own = game_type_read(variant ? variant->game_type : NULL);
    bool is_exact = own.first == type.first && own.notation == type.notation &&
                    own.corner == type.corner && own.inverted == type.inverted;
    return own.number != type.number ? 0 : is_exact ? 3 : 2 - (own.inverted == 1);
}

/* A variant that has no GameType of its own can have a site's number as an alias. */
static const dama_variant *variant_of_type(const dama_setup *setup, game_type type)
{
    const dama_variant *best = dama_setup_variant(setup, NULL, NULL), *other = NULL;
    for (size_t i = 0; (other = dama_setup_variant_at(setup, i)); i++)
        best = fit_of(other, type) > fit_of(best, type) ? other : best;
    autofree char *alias = fit_of(best, type) ? NULL : strf("%d", type.number);
    return alias ? dama_setup_variant(setup, alias, NULL) : best;
}

/* The types that PDN registers and no shipped variant has. */
static const char *const registered[] = {
    "chess",
    "Chinese chess",
    [50] = "Othello",
};

static const char *registered_name(int number)
{
    return number >= 0 && number < (int)COUNT_OF(registered) ? registered[number] : NULL;
}

/* -1 unless the tag starts with the name of one of those. */
static int registered_type(const written_tag *name)
{
    int number = (int)COUNT_OF(registered) - 1;
    while (number >= 0 &&
           !(registered[number] && ascii_starts_with(name->value.text, registered[number])))
        number--;
    return number;
}

static char *refuse_type(game_type type)
{
    const char *name = registered_name(type.number);
    if (name)
        return strf(_("GameType %d is %s, which is not installed"), type.number, name);
    if (type.height > 0)
        return strf(_("no variant has GameType %d and a board of %dx%d"), type.number, type.width,
                    type.height);
    return strf(_("no variant has GameType %d"), type.number);
}

/* Programs give a variant its relative's GameType, for want of one. But an alias of a variant that
 * has its own can be as vague as "normal". */
static bool overrides_type(const dama_variant *described, const written_tag *name,
                           const dama_variant *typed)
{
    return described->topology->count == typed->topology->count &&
           (!described->game_type || ascii_starts_with(name->value.text, described->name));
}

const dama_variant *variant_by_tags(const dama_setup *setup, const scan *game, char **refusal)
{
    const written_tag *name = variant_tag(game), *type_tag = scan_tag(game, "GameType");
    const dama_variant *described = variant_described(setup, game);
    game_type type = game_type_of(game);
    bool is_ours = name && is_as_dama_writes(game, telling_variant_tag(game));
    if (is_ours && !variant_called(setup, name->value)) {
        *refusal = strf(_("the variant '%.*s' is not installed"), (int)name->value.length,
                        name->value.text);
        return NULL;
    }
    if (described && span_is(name->value, described->name) &&
        (is_ours || !registered_name(type.number)))
        return described;
    if (name && !described && type.number < 0)
        type.number = registered_type(name);

    const dama_variant *variant = type.number >= 0 ? variant_of_type(setup, type)
                                  : type_tag       ? variant_called(setup, type_tag->value)
                                                   : NULL;
    if (described && !registered_name(type.number) &&
        (!variant || overrides_type(described, name, variant)))
        variant = described;
    if (variant && type.height > 0 &&
        (type.width != variant->topology->width || type.height != variant->topology->height))
        variant = NULL;
    if (!variant && type.number >= 0)
        *refusal = refuse_type(type);
    return variant;
}

static void hear(guesser *g, const scan *game, replay *r)
{
    bool set_up = scan_tag(game, "FEN") != NULL;
    for (candidate *c = g->candidates; c < g->candidates + g->count; c++) {
        if (!replay_game(r, game, c->variant))
            continue;
        long *evidence = &c->evidence[first_lettered_square(game).file != 0];
        *evidence += FOR_LEGAL_GAME;
        if (set_up && dama_position_equal(&r->start, &c->variant->start))
            *evidence += FOR_OWN_START;
        else if (set_up && !game->moves)
            *evidence -= (long)AGAINST_SPARE_ROOM * dama_set_count(dama_occupied(&r->start)) *
                         (c->prior ? c->variant->topology->count : DAMA_MAX_CELLS);
    }
}

static void survey(guesser *g, const dama_setup *setup, const scan *first, replay *r)
{
    size_t capacity = 0;
    for (const dama_variant *variant; (variant = dama_setup_variant_at(setup, g->count));) {
        int type = game_type_read(variant->game_type).number;
        candidate c = { variant,
                        .is_known =
                            type >= 0 && variant_of_type(setup, (game_type){ type }) == variant };
        c.prior = c.is_known && type < FOR_LOW_GAME_TYPE ? FOR_LOW_GAME_TYPE - type : 0;
        c.prior += variant == dama_setup_variant(setup, NULL, NULL) ? FOR_DEFAULT : 0;
        c.evidence[variant->topology->algebraic] = FOR_OWN_NOTATION;
        ARRAY_PUSH(g->candidates, g->count, capacity) = c;
    }
    g->also_fit = allocated(calloc(g->count + 1, sizeof *g->also_fit));

    scan game = { 0 };
    const char *text = first->whole.text;
    for (int i = 0; i < GAMES_HEARD && scan_game(&game, text); i++) {
        autofree char *refusal = NULL;
        if (!game.fault && !variant_by_tags(setup, &game, &refusal) && !refusal)
            hear(g, &game, r);
        text = game.whole.text + game.whole.length;
    }
    scan_free(&game);
}

/* A game with no squares in it goes with the others, however those are written. */
static long evidence_for(const candidate *c, const scan *game)
{
    bool blank = !game->square_count && !scan_tag(game, "FEN");
    return c
        ->evidence[blank ? c->evidence[1] > c->evidence[0] : first_lettered_square(game).file != 0];
}

static candidate *likeliest_untried(guesser *g, const scan *game)
{
    candidate *best = NULL;
    long best_score = 0;
    for (candidate *c = g->candidates; c < g->candidates + g->count; c++) {
        long score = c->prior + evidence_for(c, game);
        if (!c->tried && (!best || score > best_score)) {
            best = c;
            best_score = score;
        }
    }
    return best;
}

/* A capture that is only ambiguous is no sign of another variant. */
static size_t distance_reached(const replay *r)
{
    if (r->fault == REPLAY_FINE || r->fault == REPLAY_AMBIGUOUS)
        return SIZE_MAX;
    return r->fault == REPLAY_BAD_FEN ? 0 : 1 + r->steps.count;
}

void guess_variant(guesser *g, const dama_setup *setup, const scan *game, replay *r)
{
    if (!g->count)
        survey(g, setup, game, r);
    for (size_t i = 0; i < g->count; i++)
        g->candidates[i].tried = false;

    const dama_variant *best = NULL;
    size_t furthest = 0;
    for (candidate *c; furthest < SIZE_MAX && (c = likeliest_untried(g, game)); c->tried = true) {
        replay_game(r, game, c->variant);
        if (!best || distance_reached(r) > furthest) {
            best = c->variant;
            furthest = distance_reached(r);
        }
    }
    if (best != r->naming.variant)
        replay_game(r, game, best);
}

static bool has_uncrowned_man(const replay *r)
{
    return dama_uncrowned_man(r->naming.variant, &r->start) != DAMA_NO_CELL;
}

/* Unless the game names a variant that nobody knows, two things are taken for granted: that a game
 * which fits the default from its start is of the default, and that a variant with no GameType,
 * whose games mostly fit a better known one too, would have been named. */
void guess_others(guesser *g, const dama_setup *setup, replay *r)
{
    const scan *game = r->game;
    const candidate *chosen = g->candidates;
    while (chosen->variant != r->naming.variant)
        chosen++;
    bool unknown = telling_variant_tag(game) != NULL, uncrowned = has_uncrowned_man(r);
    g->also_fit_count = 0;
    if (!unknown && chosen->variant == dama_setup_variant(setup, NULL, NULL) &&
        dama_position_equal(&r->start, &chosen->variant->start))
        return;

    for (const candidate *c = g->candidates; c < g->candidates + g->count; c++)
        if (c != chosen && (unknown || c->is_known) &&
            evidence_for(c, game) >= evidence_for(chosen, game) &&
            replay_game(r, game, c->variant) && (uncrowned || !has_uncrowned_man(r)))
            g->also_fit[g->also_fit_count++] = c->variant;
    replay_game(r, game, chosen->variant);
}

void guesser_free(guesser *g)
{
    free(g->candidates);
    free(g->also_fit);
}
