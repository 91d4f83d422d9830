/* What PDN has no tags for, but a game needs to be resumed: the opponent, the clocks, and the moves
 * that were taken back. Later versions may add tags, but not change the meaning of these. */
#include "state.h"

#include "common/i18n.h"
#include "common/text_stream.h"
#include "pdn/text.h"

#include "support/array.h"
#include "support/names.h"
#include "support/nearest.h"
#include "support/text.h"

#include <inttypes.h>
#include <math.h>

typedef enum field {
    VERSION,
    OPPONENT,
    SIDE,
    LEVEL,
    SEED,
    UNDONE,    /* plies at the end of the record */
    TIME,      /* seconds for the game, and for each move */
    READINGS,  /* the milliseconds that each move left its player with */
    TIME_USED, /* milliseconds, since the last move */
    FIELDS
} field;

static const char *const tags[FIELDS] = {
    "DamaVersion", "DamaOpponent", "DamaSide",   "DamaLevel",    "DamaSeed",
    "DamaUndone",  "DamaTime",     "DamaClocks", "DamaTimeUsed",
};

enum {
    PRESENT_VERSION = 1,
    MOST_SECONDS = 100000000
};

static uint64_t milliseconds(double seconds)
{
    return seconds > 0 ? (uint64_t)llround(seconds * 1000) : 0;
}

static dama_side mover_of(const dama_game *game, size_t ply)
{
    return dama_game_at(game, ply - 1)->position.turn;
}

static bool write_number(pdn_record *record, field which, uint64_t number)
{
    return number == 0 || pdn_tag_set(record, tags[which], text_of("%" PRIu64, number).text);
}

static bool write_clocks(const controller *c, pdn_record *record)
{
    time_control time = c->choices.time;
    size_t plies = record->line.count;
    text_stream readings;
    FILE *out = text_stream_open(&readings);
    for (size_t ply = 1; out && ply <= plies; ply++)
        fprintf(out, "%s%" PRIu64, ply > 1 ? " " : "",
                milliseconds(c->clocks.readings[ply].left[mover_of(real_game(c), ply)]));

    char *text = text_stream_close(&readings);
    bool written =
        text &&
        pdn_tag_set(record, tags[TIME], text_of("%d %d", time.seconds, time.increment).text) &&
        pdn_tag_set(record, tags[READINGS], text) &&
        write_number(record, TIME_USED, milliseconds(clocks_spent(c, plies)));
    free(text);
    return written;
}

void sitting_erase(pdn_record *record)
{
    for (field which = 0; which < FIELDS; which++)
        pdn_tag_set(record, tags[which], NULL);
}

bool sitting_write(const controller *c, pdn_record *record)
{
    const choices *chosen = &c->choices;
    size_t cut = dama_game_length(real_game(c)) - record->line.count;
    sitting_erase(record);
    if (c->paper.foreign && chosen->against_friend)
        return true;
    return write_number(record, VERSION, PRESENT_VERSION) &&
           pdn_tag_set(record, tags[OPPONENT], opponent_names[chosen->against_friend]) &&
           pdn_tag_set(record, tags[SIDE], side_names[chosen->side]) &&
           pdn_tag_set(record, tags[LEVEL], chosen->level->name) &&
           write_number(record, SEED, chosen->seed) &&
           write_number(record, UNDONE, undone_plies(c) - cut) &&
           (!chosen->time.seconds || write_clocks(c, record));
}

static const char *value_of(const pdn_record *record, field which)
{
    const char *value = pdn_tag_value(record, tags[which]);
    return value ? value : "";
}

/* Consumes a number, if `*text` starts with one of up to `most`. */
static bool take_number(const char **text, uint64_t most, uint64_t *number)
{
    char *end = NULL;
    uint64_t value = strtoull(*text, &end, 10);
    if (end == *text || value > most)
        return false;
    *text = end;
    *number = value;
    return true;
}

/* 0 if the tag is missing or makes no sense. */
static uint64_t read_number(const pdn_record *record, field which, uint64_t most)
{
    uint64_t number = 0;
    take_number(&(const char *){ value_of(record, which) }, most, &number);
    return number;
}

static time_control read_time(const char *text)
{
    uint64_t seconds = 0, increment = 0;
    if (take_number(&text, MOST_SECONDS, &seconds))
        take_number(&text, MOST_SECONDS, &increment);
    return (time_control){ (int)seconds, (int)increment };
}

static bool was_saved_in_play(const pdn_record *record)
{
    return read_number(record, VERSION, UINT64_MAX) >= PRESENT_VERSION;
}

bool sitting_read_choices(const controller *c, const pdn_record *record, choices *chosen,
                          dama_text *remark)
{
    if (!was_saved_in_play(record))
        return false;

    const char *name = value_of(record, LEVEL);
    const dama_level *level = dama_setup_level(c->launch->setup, chosen->variant, name, NULL);
    chosen->against_friend = index_of(value_of(record, OPPONENT), opponent_names) != 0;
    chosen->side = index_of(value_of(record, SIDE), side_names) == 1 ? DAMA_BLACK : DAMA_WHITE;
    chosen->seed = read_number(record, SEED, UINT64_MAX);
    chosen->time = read_time(value_of(record, TIME));
    if (level)
        chosen->level = level;
    else if (!chosen->against_friend)
        *remark = text_of(_("There is no level '%s' here, so the computer plays at %s."),
                          pdn_printable(text_of("%.40s", name).text).text, chosen->level->name);
    return true;
}

size_t sitting_read_ply(const pdn_record *record)
{
    size_t plies = record->line.count;
    return plies - (was_saved_in_play(record) ? (size_t)read_number(record, UNDONE, plies) : 0);
}

void sitting_read_clocks(controller *c)
{
    const pdn_record *record = c->paper.record;
    const char *readings = value_of(record, READINGS);
    size_t length = dama_game_length(c->game);

    for (size_t ply = 1; ply <= length; ply++) {
        uint64_t left = 0;
        c->clocks.readings[ply] = c->clocks.readings[ply - 1];
        if (take_number(&readings, milliseconds(MOST_SECONDS), &left))
            c->clocks.readings[ply].left[mover_of(c->game, ply)] = (double)left / 1000;
    }
    c->clocks.ply = length;
    c->clocks.spent = (double)read_number(record, TIME_USED, milliseconds(MOST_SECONDS)) / 1000;
}
