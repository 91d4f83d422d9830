/* A player that is another program, spoken to in Hub 2. */
#include "player.h"
#include "process.h"

#include "native/protocols/hub.h"
#include "shared/text/text_stream.h"

#include "support/clock.h"
#include "support/names.h"
#include "support/text.h"

#include <dama/fen.h>

#include <inttypes.h>
#include <stdlib.h>

enum {
    SECONDS_TO_START = 20, /* an engine may have large tables to load */
    SECONDS_TO_LEAVE = 1
};

typedef struct hub_player {
    player base;
    process engine;
} hub_player;

static bool enter(entrant *e, const char *rest, const task *t, const dama_variant *variant)
{
    (void)variant;
    e->command = rest;
    return *rest || dama_fail(t->err, "hub: needs a command, as in 'hub:./scan hub'");
}

static bool tell(hub_player *self, const char *line, dama_error *err)
{
    return channel_send(&self->engine.channel, line, err);
}

/* The next line, whatever it is, unless it is an error. */
static bool hear(hub_player *self, wait_limit limit, hub_line *line, dama_error *err)
{
    char *text = NULL;
    line->command = "";
    arrival a = channel_receive(&self->engine.channel, limit, &text, err);
    if (a == CLOSED) {
        dama_text ending = process_stop(&self->engine, SECONDS_TO_LEAVE);
        return *ending.text ? dama_fail(err, "ended with %s", ending.text) : false;
    }
    if (a != ARRIVED)
        return false;
    if (clock_now() > limit.deadline)
        return dama_fail(err, "did not answer in time");

    hub_line_read(text, line, NULL); /* an engine may print anything, and the rest is skipped */
    const char *message = hub_argument(line, "message");
    return strcmp(line->command, "error") != 0 ||
           dama_fail(err, "reported an error: %s", excerpt_of(message ? message : "").text);
}

static bool await(hub_player *self, const char *command, wait_limit limit, hub_line *line,
                  dama_error *err)
{
    while (hear(self, limit, line, err))
        if (strcmp(line->command, command) == 0)
            return true;
    return false;
}

static bool is_called(const dama_variant *variant, const char *name)
{
    for (const char *const *alias = variant->aliases; alias && *alias; alias++)
        if (strcmp(*alias, name) == 0)
            return true;
    return strcmp(variant->name, name) == 0;
}

/* What to set a declared parameter to. Empty leaves it alone. */
static dama_text value_for(const match_terms *terms, const char *name, char *choices)
{
    for (const char *choice; choices && (choice = hub_next_word(&choices));)
        if ((strcmp(name, "variant") == 0 && is_called(terms->variant, choice)) ||
            (strcmp(name, "rules") == 0 && strcmp(choice, rule_set_names[terms->rule_set]) == 0))
            return text_of("%s", choice);
    if (strcmp(name, "threads") == 0 && terms->threads)
        return text_of("%d", terms->threads);
    if (strcmp(name, "hash") == 0 && terms->hash_megabytes)
        return text_of("%d", terms->hash_megabytes);
    return (dama_text){ "" };
}

/* Adds to `reply` the line that a `param` calls for, if any. */
static bool answer_parameter(const match_terms *terms, const hub_line *line, dama_text *reply,
                             dama_error *err)
{
    const char *name = hub_argument(line, "name");
    char *choices = hub_argument(line, "values");
    if (strcmp(line->command, "param") != 0 || !name)
        return true;

    dama_text value = value_for(terms, name, choices);
    if (*value.text)
        text_add(reply, "set-param name=%s value=%s\n", name, value.text);
    return *value.text || !choices || strcmp(name, "variant") != 0 ||
           dama_fail(err, "does not play %s", terms->variant->name);
}

static bool start(hub_player *self, dama_error *err)
{
    wait_limit limit = player_wait(&self->base, SECONDS_TO_START);
    dama_text reply = { "" };
    hub_line line;
    if (!process_start(&self->engine, self->base.entrant->command, HUB_FRAMING, err))
        return false;

    tell(self, "hub", NULL); /* if it has already gone, listening finds out how */
    do {
        if (!hear(self, limit, &line, err) ||
            !answer_parameter(self->base.terms, &line, &reply, err))
            return false;
    } while (strcmp(line.command, "wait") != 0);
    text_add(&reply, "init");
    return tell(self, reply.text, err) && await(self, "ready", limit, &line, err);
}

static conduct begin(player *p, const dama_game *game, dama_side side, size_t number,
                     dama_error *err)
{
    (void)game, (void)side, (void)number;
    hub_player *self = (hub_player *)p;
    dama_error why;
    hub_line line;
    if (!self->engine.id && !start(self, &why)) {
        dama_fail(err, "'%s' did not start: it %s", p->entrant->command, why.message);
        return UNAVAILABLE;
    }
    /* The pong keeps the clearing of its tables off its clock. */
    bool ready = tell(self, "new-game\nping", err) &&
                 await(self, "pong", player_wait(p, SECONDS_TO_START), &line, err);
    return ready ? COMPLIED : FORFEITED;
}

/* The whole game, from which the engine can work out every draw rule. */
static void write_position(FILE *out, const dama_game *game)
{
    const dama_variant *variant = dama_game_variant(game);
    const dama_position *first = &dama_game_at(game, 0)->position;
    fprintf(out, "pos pos=%s", hub_position_write(variant, first).text);
    if (first->word)
        fprintf(out, " fen=\"%s\"", dama_fen_write(variant, first).text);
    for (size_t ply = 1; ply <= dama_game_ply(game); ply++)
        fprintf(out, "%s%s", ply == 1 ? " moves=\"" : " ",
                hub_move_write(variant, &dama_game_at(game, ply)->move).text);
    fputs(dama_game_ply(game) ? "\"\n" : "\n", out);
}

static void write_level(FILE *out, const match_terms *terms, game_clock clock)
{
    const dama_limits *limits = &terms->limits;
    fputs("level", out);
    if (has_clock(terms))
        fprintf(out, " time=%.3f inc=%g", clock.seconds, clock.increment);
    if (limits->depth)
        fprintf(out, " depth=%d", limits->depth);
    if (limits->nodes)
        fprintf(out, " nodes=%" PRIu64, limits->nodes);
    if (limits->seconds > 0)
        fprintf(out, " move-time=%g", limits->seconds);
    fputc('\n', out);
}

/* The caller frees the result. NULL if memory runs out. */
static char *question_for(const match_terms *terms, const dama_game *game, game_clock clock)
{
    text_stream question;
    FILE *out = text_stream_open(&question);
    if (!out)
        return NULL;
    write_position(out, game);
    write_level(out, terms, clock);
    fputs("go think", out);
    return text_stream_close(&question);
}

static bool read_answer(const dama_game *game, const hub_line *done, dama_move *move,
                        dama_error *err)
{
    const char *text = hub_argument(done, "move");
    dama_error why;
    if (!text)
        return dama_fail(err, "answered with no move");
    return hub_move_read(dama_game_turn(game), text, move, &why) ||
           dama_fail(err, "played an illegal move: %s", why.message);
}

static conduct choose(player *p, const dama_game *game, game_clock clock, dama_move *move,
                      dama_error *err)
{
    hub_player *self = (hub_player *)p;
    char *question = question_for(p->terms, game, clock);
    if (!question) {
        dama_fail(err, "out of memory");
        return UNAVAILABLE;
    }
    wait_limit limit = player_wait(p, clock.seconds + clock.increment + p->terms->limits.seconds);
    hub_line line;
    bool moved = tell(self, question, err) && await(self, "done", limit, &line, err) &&
                 read_answer(game, &line, move, err);
    free(question);
    return moved ? COMPLIED : FORFEITED;
}

static void end(player *p, conduct last)
{
    if (last != COMPLIED)
        process_stop(&((hub_player *)p)->engine, 0);
}

static void leave(player *p)
{
    hub_player *self = (hub_player *)p;
    if (self->engine.id)
        tell(self, "quit", NULL);
    process_stop(&self->engine, SECONDS_TO_LEAVE);
}

const player_kind hub_kind = {
    "hub:",           sizeof(hub_player), .enter = enter, .begin = begin,
    .choose = choose, .end = end,         .leave = leave,
};
