/* A search looks at the input as it goes, so there is no second thread. */
#include "engine.h"

#include "support/array.h"
#include "support/clock.h"
#include "support/nearest.h"
#include "support/strbuf.h"

#include <dama/fen.h>

#include <inttypes.h>

#define SECONDS_BETWEEN_LOOKS 0.001
#define MOST_SECONDS 1e9
#define MOST_NODES 1e19
#define MOST_PLIES 1e9

enum {
    HUB_WIN = 10000, /* Hub's programs read a score of 100 men less N hundredths as a win in N */
    HUB_DECISIVE = 9000,
    MOST_MEGABYTES = 65536
};

typedef struct hub_search {
    move_timer timer;
    bool pondering, stopped;
    double next_look;
    dama_line sent; /* in the last `info` */
} hub_search;

/* Carries out one line. On failure `err` is what to tell the other program. */
typedef bool command(hub_engine *e, const hub_line *line, dama_error *err);

static void forget_game(hub_engine *e)
{
    g_clear_pointer(&e->game, dama_game_free);
}

static void start_game(hub_engine *e, const dama_position *start)
{
    forget_game(e);
    e->game = allocated(dama_game_new(e->variant, e->rule_set, start));
}

static timed_engine *searcher_of(hub_engine *e)
{
    if (!e->searcher)
        e->searcher = timed_engine_new(e->variant, &e->strength.level);
    return e->searcher;
}

static bool introduce(hub_engine *e, const hub_line *line, dama_error *err)
{
    (void)line, (void)err;
    FILE *out = e->out;
    const dama_variant *variant;
    fputs("id name=Dama version=" DAMA_VERSION "\n", out);
    fprintf(out, "param name=variant value=%s type=enum values=\"", e->variant->name);
    for (size_t i = 0; (variant = dama_setup_variant_at(e->setup, i)); i++) {
        fprintf(out, "%s%s", i ? " " : "", variant->name);
        for (const char *const *alias = variant->aliases; alias && *alias; alias++)
            fprintf(out, " %s", *alias);
    }
    fprintf(out, "\"\nparam name=rules value=%s type=enum values=\"%s %s\"\n",
            rule_set_names[e->rule_set], rule_set_names[DAMA_STANDARD],
            rule_set_names[DAMA_TOURNAMENT]);

    const dama_level *own = &e->strength.level, *level;
    fprintf(out, "param name=level value=%s type=enum values=\"", own->name);
    for (size_t i = 0; (level = dama_setup_level_at(e->setup, e->variant, i)); i++)
        fprintf(out, "%s%s", i ? " " : "", level->name);
    fprintf(out, "\"\nparam name=threads value=%d type=int min=1 max=%d\n", own->threads,
            DAMA_MAX_THREADS);
    fprintf(out, "param name=hash value=%d type=int min=1 max=%d\nwait\n", own->hash_megabytes,
            MOST_MEGABYTES);
    return true;
}

static bool set_variant(hub_engine *e, const char *value, dama_error *err)
{
    const dama_variant *variant = dama_setup_variant(e->setup, value, err);
    if (!variant || !strength_choose(&e->strength, e->setup, variant, e->strength.level.name, err))
        return false;
    e->variant = variant;
    start_game(e, NULL);
    return true;
}

static bool set_rules(hub_engine *e, const char *value, dama_error *err)
{
    int index = index_of(value, rule_set_names);
    if (index < 0)
        return dama_fail(err, "rules takes %s or %s, not '%s'", rule_set_names[DAMA_STANDARD],
                         rule_set_names[DAMA_TOURNAMENT], excerpt_of(value).text);
    e->rule_set = (dama_rule_set)index;
    start_game(e, NULL);
    return true;
}

static bool set_count(int *count, const char *name, const char *value, int most, dama_error *err)
{
    double number = 0;
    if (!hub_number_read(name, value, (hub_range){ 1, most, .whole = true }, &number, err))
        return false;
    *count = (int)number;
    return true;
}

/* Ignores a name that it does not know. */
static bool set_parameter(hub_engine *e, const hub_line *line, dama_error *err)
{
    const char *name = hub_argument(line, "name"), *value = hub_argument(line, "value");
    if (!name || !value)
        return dama_fail(err, "%s= is missing", name ? "value" : "name");
    g_clear_pointer(&e->searcher, timed_engine_free);
    if (strcmp(name, "variant") == 0)
        return set_variant(e, value, err);
    if (strcmp(name, "rules") == 0)
        return set_rules(e, value, err);
    if (strcmp(name, "level") == 0)
        return strength_choose(&e->strength, e->setup, e->variant, value, err);
    if (strcmp(name, "threads") == 0)
        return set_count(&e->strength.level.threads, name, value, DAMA_MAX_THREADS, err);
    if (strcmp(name, "hash") == 0)
        return set_count(&e->strength.level.hash_megabytes, name, value, MOST_MEGABYTES, err);
    return true;
}

static bool init(hub_engine *e, const hub_line *line, dama_error *err)
{
    (void)line;
    if (!timed_engine_warm_up(searcher_of(e), err))
        return false;
    fputs("ready\n", e->out);
    return true;
}

static bool new_game(hub_engine *e, const hub_line *line, dama_error *err)
{
    (void)line;
    g_clear_pointer(&e->searcher, timed_engine_free);
    return timed_engine_warm_up(searcher_of(e), err);
}

/* `fen` is an extension, for the variants whose positions hold more than pieces. */
static bool read_start(const dama_variant *variant, const hub_line *line, dama_position *start,
                       dama_error *err)
{
    const char *letters = hub_argument(line, "pos"), *fen = hub_argument(line, "fen");
    if (fen)
        return dama_fen_read(variant, fen, start, err);
    if (letters)
        return letters_read(variant, letters, HUB_BLACK, start, err);
    *start = variant->start;
    return hub_argument(line, "start") || hub_argument(line, "moves") ||
           dama_fail(err, "pos= is missing");
}

static bool set_position(hub_engine *e, const hub_line *line, dama_error *err)
{
    dama_position start;
    if (!read_start(e->variant, line, &start, err))
        return false;
    start_game(e, &start);

    char *moves = hub_argument(line, "moves");
    for (const char *word; moves && (word = hub_next_word(&moves));) {
        dama_move move;
        dama_error why;
        if (!hub_move_read(dama_game_turn(e->game), word, &move, &why) ||
            !dama_game_play(e->game, &move, &why))
            return dama_fail(err, "ply %zu: %s", dama_game_ply(e->game) + 1, why.message);
    }
    return true;
}

/* The numbers that `level` takes. */
enum {
    DEPTH,
    NODES,
    MOVE_TIME,
    TIME,
    INCREMENT,
    MOVES,
    FIELDS
};

static bool read_fields(const hub_line *line, bool given[FIELDS], double values[FIELDS],
                        dama_error *err)
{
    static const struct {
        const char *name;
        hub_range range;
    } fields[FIELDS] = {
        [DEPTH] = { "depth", { 1, MOST_PLIES, .whole = true } },
        [NODES] = { "nodes", { 1, MOST_NODES, .whole = true } },
        [MOVE_TIME] = { "move-time", { 0, MOST_SECONDS } },
        /* A clock that adds its increment after the move is sent less that increment. */
        [TIME] = { "time", { -MOST_SECONDS, MOST_SECONDS } },
        [INCREMENT] = { "inc", { 0, MOST_SECONDS } },
        [MOVES] = { "moves", { 0, MOST_PLIES, .whole = true } },
    };
    for (int i = 0; i < FIELDS; i++) {
        const char *text = hub_argument(line, fields[i].name);
        given[i] = text != NULL;
        if (text && !hub_number_read(fields[i].name, text, fields[i].range, &values[i], err))
            return false;
    }
    return given[TIME] || !(given[INCREMENT] || given[MOVES]) ||
           dama_fail(err, "moves and inc need a time");
}

static bool set_level(hub_engine *e, const hub_line *line, dama_error *err)
{
    hub_limits *limits = &e->limits;
    bool given[FIELDS] = { 0 };
    double values[FIELDS] = { 0 };
    if (!read_fields(line, given, values, err))
        return false;
    bool infinite = hub_argument(line, "infinite"), timed = given[TIME] || given[MOVE_TIME];
    if (!infinite && !timed && !given[DEPTH] && !given[NODES])
        return true;

    if (infinite || limits->infinite || limits->used || !limits->given)
        *limits = (hub_limits){ .given = true, .infinite = infinite, .budget = UNLIMITED_BUDGET };
    if (given[DEPTH])
        limits->counts.depth = (int)fmin(values[DEPTH], DAMA_MAX_DEPTH);
    if (given[NODES])
        limits->counts.nodes = (uint64_t)values[NODES];
    if (timed) {
        game_clock clock = { values[TIME], values[INCREMENT], (int)values[MOVES] };
        budget share = given[TIME] ? dama_budget_for(clock) : UNLIMITED_BUDGET;
        double most = given[MOVE_TIME] ? values[MOVE_TIME] : HUGE_VAL;
        limits->budget = (budget){ fmin(share.soft, most), fmin(share.hard, most) };
    }
    return true;
}

/* In these two, Dama's own level supplies what was not asked for. */
static budget search_budget(const hub_engine *e, bool analyse)
{
    if (e->limits.given)
        return e->limits.budget;
    return analyse ? UNLIMITED_BUDGET
                   : dama_budget_within(UNLIMITED_BUDGET, &e->strength.level.limits);
}

static dama_limits search_counts(const hub_engine *e, bool analyse)
{
    const dama_limits *asked = &e->limits.counts, *own = &e->strength.level.limits;
    if (analyse || e->limits.infinite || asked->depth || asked->nodes)
        return *asked;
    return e->limits.given ? e->strength.caps : (dama_limits){ own->depth, own->nodes };
}

static bool is_stopped(void *context)
{
    hub_engine *e = context;
    hub_search *s = e->search;
    if (!s->stopped && clock_now() >= s->next_look) {
        hub_engine_attend(e);
        s->stopped |= e->quit || ferror(e->out);
        s->next_look = clock_now() + SECONDS_BETWEEN_LOOKS;
    }
    return s->stopped;
}

static double score_in_men(int score)
{
    int size = abs(score);
    size = size > DAMA_DECISIVE ? size + HUB_WIN - DAMA_WIN : MIN(size, HUB_DECISIVE);
    return (score < 0 ? -size : size) / 100.0;
}

static void send_info(void *context, const dama_line *line)
{
    const hub_engine *e = context;
    e->search->sent = *line;
    fprintf(e->out, "info depth=%d score=%.2f nodes=%" PRIu64 " time=%.3f nps=%.1f pv=\"",
            line->depth, score_in_men(line->score), line->nodes, line->seconds,
            line->seconds > 0 ? (double)line->nodes / line->seconds / 1e6 : 0);
    for (int i = 0; i < line->length; i++)
        fprintf(e->out, "%s%s", i ? " " : "", hub_move_write(e->variant, &line->moves[i]).text);
    fputs("\"\n", e->out);
}

/* A last `info` must have news: of the move or the score, or of nodes that were asked for. */
static void send_done(hub_engine *e, const dama_line *best)
{
    const dama_line *sent = &e->search->sent;
    if (!sent->length || best->depth != sent->depth || best->score != sent->score ||
        !dama_move_equal(best->moves, sent->moves) ||
        (e->limits.counts.nodes && best->nodes > sent->nodes))
        send_info(e, best);
    fprintf(e->out, "done move=%s", hub_move_write(e->variant, &best->moves[0]).text);
    if (best->length > 1)
        fprintf(e->out, " ponder=%s", hub_move_write(e->variant, &best->moves[1]).text);
    putc('\n', e->out);
}

static bool go(hub_engine *e, const hub_line *line, dama_error *err)
{
    if (!e->game)
        return dama_fail(err, "there is no position, since the last one was refused");

    bool analyse = hub_argument(line, "analyze"), ponder = hub_argument(line, "ponder");
    budget time = ponder ? UNLIMITED_BUDGET : search_budget(e, analyse);
    hub_search search = { { time }, ponder };
    dama_limits counts = search_counts(e, analyse);
    dama_request request = { e->seed, analyse, .limits = &counts, is_stopped, send_info, e };
    dama_line best;

    e->limits.used = true;
    e->search = &search;
    bool found = timed_search(searcher_of(e), e->game, &request, &search.timer, &best, err);
    if (found)
        send_done(e, &best);
    e->search = NULL;
    return found;
}

/* The commands that need no search to be running. NULL for any other. */
static command *find_command(const char *name)
{
    static const struct {
        const char *name;
        command *run;
    } commands[] = {
        { "hub", introduce },
        { "set-param", set_parameter },
        { "init", init },
        { "new-game", new_game },
        { "pos", set_position },
        { "level", set_level },
        { "go", go },
    };
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        if (strcmp(commands[i].name, name) == 0)
            return commands[i].run;
    return NULL;
}

/* The commands that work at any time. */
static void obey_at_once(hub_engine *e, const char *name)
{
    hub_search *s = e->search;
    if (strcmp(name, "ping") == 0) {
        fputs("pong\n", e->out);
    } else if (strcmp(name, "quit") == 0) {
        e->quit = true;
    } else if (s && strcmp(name, "stop") == 0) {
        s->stopped = true;
    } else if (s && s->pondering && strcmp(name, "ponder-hit") == 0) {
        s->pondering = false;
        s->timer.budget = search_budget(e, false);
        s->timer.started = clock_now();
    }
}

/* The protocol has no way to put a quote inside a value. */
static void send_error(const hub_engine *e, const char *subject, dama_error *err)
{
    for (char *c = err->message; *c; c++)
        if (*c == '"' || !g_ascii_isprint(*c))
            *c = *c == '"' ? '\'' : '?';
    fprintf(e->out, "error message=\"%s: %s\"\n", subject, err->message);
}

static void obey(hub_engine *e)
{
    /* A search reads on, so the line cannot stay in the channel. */
    autofree char *text = strf("%s", e->input.message);
    hub_line line;
    dama_error err;
    bool good = hub_line_read(text, &line, &err);
    command *run = find_command(line.command);
    if (!run) {
        obey_at_once(e, line.command);
    } else if (e->search) {
        dama_fail(&err, "a search is running; send stop first");
        send_error(e, line.command, &err);
    } else if (!good || !run(e, &line, &err)) {
        if (run == set_position)
            forget_game(e);
        send_error(e, line.command, &err);
    }
}

void hub_engine_attend(hub_engine *e)
{
    dama_error err;
    arrival a = channel_receive(&e->input, (wait_limit){ e->search ? 0 : HUGE_VAL }, &err);
    if (a == ARRIVED || a == CUT_SHORT) { /* a last line needs no newline */
        obey(e);
    } else if (a == OVERSIZED) {
        dama_fail(&err, "a line has more than %zu bytes", e->input.framing.longest);
        send_error(e, "input", &err);
    } else if (a == CLOSED) {
        e->quit = true;
    }
}

bool hub_engine_start(hub_engine *e, const options *o, dama_error *err)
{
    e->rule_set = (dama_rule_set)option_number(o, "rules", DAMA_TOURNAMENT);
    e->seed = options_seed(o);
    if (!strength_choose(&e->strength, e->setup, e->variant, option_text(o, "level"), err))
        return false;
    options_adjust(o, &e->strength.level);
    start_game(e, NULL);
    return true;
}

void hub_engine_close(hub_engine *e)
{
    channel_close(&e->input);
    timed_engine_free(e->searcher);
    forget_game(e);
}
