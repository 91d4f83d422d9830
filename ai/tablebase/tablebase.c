/* The handle: a shelf for each rule set, and the builds that run in the background. */
#include "tablebase.h"

#include "build.h"
#include "worth.h"

#include "support/text.h"

#include <errno.h>
#include <signal.h>
#include <unistd.h>

enum {
    RULE_SETS = 2,
    UNASKED_PIECES = 3,
    NEAR_PIECES = 8,        /* with more, a search would seldom get down to those tables */
    KEPT_MEMORY = 256 << 20 /* open tables that take up more are closed between searches */
};

/* All but the atomic is guarded by the handle's lock. */
typedef struct branch {
    dama_tablebase *owner;
    dama_rule_set rule_set;
    bool studied;
    shelf *shelf; /* once studied, NULL if the variant can have no tables */
    bool has_builder;
    pthread_t builder;
    atomic_bool building;
} branch;

struct dama_tablebase {
    const dama_variant *variant;
    dama_text root;
    notebook notes;
    pthread_mutex_t lock;
    int views;
    branch branches[RULE_SETS];
    atomic_bool closing;
};

dama_tablebase *dama_tablebase_new(const dama_variant *variant, const char *folder)
{
    dama_tablebase *tablebase = calloc(1, sizeof *tablebase);
    if (!tablebase)
        return NULL;
    tablebase->variant = variant;
    tablebase->root = text_of("%s/endgames", folder);
    notebook_init(&tablebase->notes);
    pthread_mutex_init(&tablebase->lock, NULL);
    for (int i = 0; i < RULE_SETS; i++) {
        tablebase->branches[i].owner = tablebase;
        tablebase->branches[i].rule_set = (dama_rule_set)i;
    }
    return tablebase;
}

void dama_tablebase_free(dama_tablebase *tablebase)
{
    if (!tablebase)
        return;
    tablebase->closing = true;
    for (branch *b = tablebase->branches; b < tablebase->branches + RULE_SETS; b++) {
        if (b->has_builder)
            pthread_join(b->builder, NULL);
        shelf_free(b->shelf);
    }
    pthread_mutex_destroy(&tablebase->lock);
    notebook_free(&tablebase->notes);
    free(tablebase);
}

bool dama_tablebase_take_note(dama_tablebase *tablebase, dama_text *note)
{
    return tablebase && notebook_take(&tablebase->notes, note);
}

static shelf *new_shelf(dama_tablebase *tablebase, dama_rule_set rule_set, dama_error *err)
{
    errno = 0;
    shelf *s =
        shelf_new(tablebase->variant, rule_set, tablebase->root.text, &tablebase->notes, err);
    if (!s && errno == ENOMEM)
        notebook_lack_memory(&tablebase->notes);
    return s;
}

/* A shelf of its own lets a build close tables that searches are using. */
bool dama_tablebase_build(dama_tablebase *tablebase, const dama_build *build, dama_error *err)
{
    shelf *s = new_shelf(tablebase, build->rule_set, err);
    bool done = s && build_tables(s, build, err);
    shelf_free(s);
    return done;
}

static bool is_closing(void *tablebase)
{
    return ((dama_tablebase *)tablebase)->closing;
}

static void *build_unasked(void *context)
{
    branch *b = context;
    dama_build build = { b->rule_set, UNASKED_PIECES, .interrupted = is_closing,
                         .context = b->owner };
    dama_error err = { "" };
    shelf *s = new_shelf(b->owner, b->rule_set, NULL);

    if (s && !build_tables(s, &build, &err) && !b->owner->closing)
        notebook_add(&b->owner->notes, text_of("cannot build endgame tables: %s", err.message));
    shelf_free(s);
    b->building = false;
    return NULL;
}

/* With every signal blocked, since the program that owns them knows nothing of this thread. */
static void start_builder(branch *b)
{
    sigset_t all, usual;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &usual);
    b->building = true;
    b->has_builder = pthread_create(&b->builder, NULL, build_unasked, b) == 0;
    if (!b->has_builder) {
        b->building = false;
        notebook_lack_memory(&b->owner->notes);
    }
    pthread_sigmask(SIG_SETMASK, &usual, NULL);
}

bool tablebase_is_coming(dama_tablebase *tablebase, const dama_game *game)
{
    branch *b = &tablebase->branches[dama_game_rule_set(game)];
    int pieces = dama_set_count(dama_occupied(&dama_game_turn(game)->position));
    if (pieces > NEAR_PIECES || dama_game_variant(game) != tablebase->variant)
        return false;

    pthread_mutex_lock(&tablebase->lock);
    if (!b->has_builder)
        start_builder(b);
    pthread_mutex_unlock(&tablebase->lock);
    return pieces <= UNASKED_PIECES && b->building;
}

/* Studying the rules takes some milliseconds, which those with no tables are spared. */
static shelf *borrow_shelf(dama_tablebase *tablebase, dama_rule_set rule_set)
{
    branch *b = &tablebase->branches[rule_set];
    pthread_mutex_lock(&tablebase->lock);
    if (!b->studied && access(tablebase->root.text, F_OK) == 0) {
        b->shelf = new_shelf(tablebase, rule_set, NULL);
        b->studied = true;
    }
    shelf *s = b->shelf;
    if (s && tablebase->views++ == 0 && s->memory > KEPT_MEMORY)
        shelf_close_tables(s);
    pthread_mutex_unlock(&tablebase->lock);
    return s;
}

tablebase_view tablebase_borrow(dama_tablebase *tablebase, const dama_game *game)
{
    shelf *s = dama_game_variant(game) == tablebase->variant
                   ? borrow_shelf(tablebase, dama_game_rule_set(game))
                   : NULL;
    return s ? view_of(s, shelf_survey(s), game) : (tablebase_view){ 0 };
}

void tablebase_give_back(dama_tablebase *tablebase, const tablebase_view *view)
{
    pthread_mutex_lock(&tablebase->lock);
    tablebase->views -= view->shelf != NULL;
    pthread_mutex_unlock(&tablebase->lock);
}

dama_verdict dama_tablebase_probe(dama_tablebase *tablebase, const dama_game *game, int *plies)
{
    dama_result result = dama_game_outcome(game).result;
    prospect p = { worth_of_result(result, dama_game_turn(game)->position.turn),
                   .proven = result != DAMA_ONGOING };
    if (!p.proven) {
        tablebase_view view = tablebase_borrow(tablebase, game);
        if (view.shelf)
            p = prospect_of(view.shelf, game);
        tablebase_give_back(tablebase, &view);
    }
    if (plies)
        *plies = p.proven && p.worth != WORTH_DRAW ? worth_distance(p.worth) : 0;
    return prospect_verdict(p);
}
