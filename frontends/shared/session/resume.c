#include "resume.h"

#include "support/array.h"
#include "support/names.h"
#include "support/nearest.h"
#include "support/strbuf.h"

#include <inttypes.h>
#include <math.h>

#define COMPUTER "Dama ("
#define PERSON "Player"
#define PRESENT_VERSION "2"

typedef enum field {
    VERSION,
    OPPONENT,
    SIDE,
    LEVEL,
    SEED,
    TIME,      /* seconds for the game, and for each move */
    TIME_USED, /* milliseconds, since the last move */
    UNDONE,    /* version 1: plies at the end of the main line that were taken back */
    READINGS,  /* version 1: the milliseconds that each move left its player with */
    AUTOMATIC, /* the level was chosen for the player */
    RATED_FOR,
    FIELDS
} field;

static const char *const names[FIELDS] = {
    "DamaVersion",  "DamaOpponent", "DamaSide",   "DamaLevel", "DamaSeed",     "DamaTime",
    "DamaTimeUsed", "DamaUndone",   "DamaClocks", "DamaAuto",  "DamaRatedFor",
};

bool resume_is_stand_in(const char *name)
{
    return strcmp(name, "?") == 0 || strcmp(name, PERSON) == 0 ||
           strncmp(name, COMPUTER, strlen(COMPUTER)) == 0;
}

void resume_name_players(game_tree *tree, const choices *chosen)
{
    autofree char *computer =
        strf(COMPUTER "%s%s)", is_on_ladder(chosen->level) ? "level " : "", chosen->level->name);
    for (dama_side side = DAMA_WHITE; side <= DAMA_BLACK; side++) {
        const char *key = side == DAMA_WHITE ? "White" : "Black";
        const char *name = tags_get(&tree->tags, key);
        if (!name || resume_is_stand_in(name))
            tags_set(&tree->tags, key,
                     choices_seat(chosen, side) == SEAT_COMPUTER ? computer : PERSON);
    }
}

void resume_erase(game_tree *tree)
{
    for (field which = 0; which < FIELDS; which++)
        tags_set(&tree->tags, names[which], NULL);
}

void resume_write(game_tree *tree, const choices *chosen, double spent, const char *rated_for)
{
    autofree char *seed = strf("%" PRIu64, chosen->seed);
    autofree char *time = strf("%d %d", chosen->time.seconds, chosen->time.increment);
    autofree char *used = strf("%lld", llround(spent * 1000));
    const char *values[FIELDS] = {
        [VERSION] = PRESENT_VERSION,
        [OPPONENT] = opponent_names[chosen->opponent != SEAT_COMPUTER],
        [SIDE] = side_names[chosen->side],
        [LEVEL] = chosen->level->name,
        [SEED] = seed,
        [TIME] = chosen->time.seconds ? time : NULL,
        [TIME_USED] = chosen->time.seconds ? used : NULL,
        [AUTOMATIC] = chosen->automatic ? "1" : NULL,
        [RATED_FOR] = rated_for,
    };
    for (field which = 0; which < FIELDS; which++)
        tags_set(&tree->tags, names[which], values[which]);
}

static const char *value_of(const game_tree *tree, field which)
{
    const char *value = tags_get(&tree->tags, names[which]);
    return value ? value : "";
}

/* Consumes a number. 0 if there is none, or it is beyond `most`. */
static uint64_t take_number(const char **text, uint64_t most)
{
    char *end = NULL;
    uint64_t number = strtoull(*text, &end, 10);
    *text = end;
    return number <= most ? number : 0;
}

static uint64_t read_number(const game_tree *tree, field which, uint64_t most)
{
    return take_number(&(const char *){ value_of(tree, which) }, most);
}

static double take_milliseconds(const char **text)
{
    return (double)take_number(text, UINT64_C(1000) * MOST_CLOCK_SECONDS) / 1000;
}

/* Returns where the game stood. */
static node *migrate_version_1(game_tree *tree)
{
    const char *readings = value_of(tree, READINGS);
    for (node *n = tree->root->child; n; n = n->child) {
        double left = take_milliseconds(&readings);
        if (left > 0)
            clocks_note(n, left);
    }
    node *live = tree->end;
    for (uint64_t undone = read_number(tree, UNDONE, node_ply(live)); undone; undone--)
        live = live->parent;
    return live;
}

resumption resume_read(game_tree *tree, const dama_setup *setup, choices *chosen)
{
    if (read_number(tree, VERSION, UINT64_MAX) == 0)
        return (resumption){ .live = tree->end };

    const char *name = value_of(tree, LEVEL), *time = value_of(tree, TIME);
    const dama_level *level = dama_setup_level(setup, chosen->variant, name, NULL);
    chosen->level = level ? level : chosen->level;
    chosen->opponent =
        index_of(value_of(tree, OPPONENT), opponent_names) == 0 ? SEAT_COMPUTER : SEAT_PERSON;
    chosen->side = index_of(value_of(tree, SIDE), side_names) == 1 ? DAMA_BLACK : DAMA_WHITE;
    chosen->automatic = read_number(tree, AUTOMATIC, 1);
    chosen->seed = read_number(tree, SEED, UINT64_MAX);
    chosen->time.seconds = (int)take_number(&time, MOST_CLOCK_SECONDS);
    chosen->time.increment = (int)take_number(&time, MOST_CLOCK_SECONDS);
    return (resumption){ true, level || chosen->opponent == SEAT_PERSON ? NULL : name,
                         take_milliseconds(&(const char *){ value_of(tree, TIME_USED) }),
                         migrate_version_1(tree), tags_get(&tree->tags, names[RATED_FOR]) };
}
