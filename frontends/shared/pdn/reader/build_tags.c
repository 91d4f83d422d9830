#include "build.h"

#include "identify.h"

#include "shared/pdn/escape.h"

#include "support/names.h"
#include "support/nearest.h"

#include <dama/private/turn.h>

#include <stdlib.h>

static dama_result result_for(const dama_variant *variant, written_result written)
{
    if (written != RESULT_FIRST && written != RESULT_SECOND)
        return written == RESULT_DRAW ? DAMA_DRAW : DAMA_ONGOING;
    bool white = (written == RESULT_FIRST) == (variant->start.turn == DAMA_WHITE);
    return white ? DAMA_WHITE_WINS : DAMA_BLACK_WINS;
}

static bool take_result(pdn_record *record, const char *value)
{
    written_result written = RESULT_OPEN;
    const char *start = lex_spaces(value), *end = lex_result(start, &written);
    if (!*start || *start == '?')
        return true;
    if (!end || *lex_spaces(end) || written == RESULT_NEITHER)
        return pdn_tag_set(record, "Result", value);
    record->result = result_for(record->variant, written);
    return true;
}

static bool take_tag(pdn_record *record, const char *name, const char *value, bool names_variant)
{
    static const char *const derived[] = { "Result", "GameType", "SetUp", "FEN", "PlyCount", NULL };
    static const char *const usual[] = { "Event", "Site", "Date", "Round", "White", "Black", NULL };
    int known = index_of(name, usual);
    if (known >= 0)
        return pdn_tag_add(record, usual[known], value);

    /* Others use these two names for other things, which then need another name to survive. */
    if (ascii_equal(name, "Variant"))
        return names_variant || pdn_tag_add(record, "SourceVariant", value);
    if (ascii_equal(name, "RuleSet")) {
        known = index_of(value, rule_set_names);
        record->rule_set = known < 0 ? record->rule_set : (dama_rule_set)known;
        return known >= 0 || pdn_tag_add(record, "SourceRuleSet", value);
    }
    return index_of(name, derived) >= 0 || pdn_tag_add(record, name, value);
}

/* The tag comes first, then what ends the moves, and then a win on the board. */
static bool settle_result(pdn_record *record, replay *r)
{
    if (record->result == DAMA_ONGOING)
        record->result = result_for(record->variant, r->game->result);
    if (record->result != DAMA_ONGOING || pdn_tag_value(record, "Result"))
        return true;
    if (r->game->result == RESULT_NEITHER)
        return pdn_tag_set(record, "Result", "0-0");
    if (r->fault || !r->moves.count)
        return true;
    if (!dama_turn_set(&r->turn, r->variant, &r->end))
        return false;
    record->result = replay_result(r) == DAMA_DRAW ? DAMA_ONGOING : replay_result(r);
    return true;
}

/* White for Black, WhiteElo for BlackElo, and so on. */
static void swap_colour(char *name)
{
    const char *other = ascii_starts_with(name, "white")   ? "Black"
                        : ascii_starts_with(name, "black") ? "White"
                                                           : "";
    for (; *other; other++)
        *name++ = *other;
}

bool build_tags(pdn_record *record, replay *r, const dama_setup *setup)
{
    const scan *game = r->game;
    const written_tag *result = scan_tag(game, "Result");
    bool names_variant = variant_described(setup, game) != NULL, built = true;
    bool swaps = replay_swaps_colours(r);
    for (size_t i = 0; built && i < game->tag_count; i++) {
        const written_tag *tag = &game->tags[i];
        char *name = strndup(tag->name.text, tag->name.length);
        char *value = pdn_unescape(tag->value.text, tag->value.length, PDN_IN_TAG);
        if (name && swaps)
            swap_colour(name);
        built = name && value &&
                (tag == result ? take_result(record, value)
                               : take_tag(record, name, value, names_variant));
        free(name);
        free(value);
    }
    return built && settle_result(record, r);
}
