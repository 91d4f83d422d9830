/* A player that is another program, spoken to in Hub 2. */
#include "player.h"

#include "native/protocols/hub_message.h"

#include "support/memory.h"
#include "support/nearest.h"
#include "support/strbuf.h"

#include <dama/fen.h>

#include <inttypes.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    SECONDS_TO_START = 20, /* an engine may have large tables to load */
    SECONDS_TO_LEAVE = 1
};

typedef struct hub_player {
    player base;
    GPid id; /* 0 unless it is running */
    channel channel;
} hub_player;

/* It gets the usual signals back, and a group of its own: Ctrl-C then reaches only the referee,
 * and one kill reaches whatever the shell started. */
static void set_up_child(void *unused)
{
    (void)unused;
    sigset_t none;
    setpgid(0, 0);
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
}

static bool launch(hub_player *self, dama_error *err)
{
    const char *const arguments[] = { "/bin/sh", "-c", self->base.entrant->target, NULL };
    g_autoptr(GError) error = NULL;
    int input = -1, output = -1;
    if (!g_spawn_async_with_pipes_and_fds(
            NULL, arguments, NULL, G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_CLOEXEC_PIPES, set_up_child,
            NULL, -1, -1, -1, NULL, NULL, 0, &self->id, &input, &output, NULL, &error))
        return dama_fail(err, "could not be run: %s", error->message);
    self->channel = channel_open(output, input, HUB_FRAMING);
    return true;
}

/* Closes its input, gives it `seconds` to leave, and then kills it and all that it started.
 * If it ended by itself, `ending`, which may be NULL, says how. */
static void stop(hub_player *self, double seconds, dama_error *ending)
{
    if (!self->id)
        return;
    channel_close(&self->channel);
    /* It stays unreaped until the kill, so that its group's number cannot pass to a stranger. */
    double deadline = clock_now() + seconds;
    siginfo_t info = { 0 };
    while (waitid(P_PID, (id_t)self->id, &info, WEXITED | WNOHANG | WNOWAIT) == 0 && !info.si_pid &&
           clock_now() < deadline)
        g_usleep(2000);
    kill(-self->id, SIGKILL);
    waitpid(self->id, NULL, 0);
    self->id = 0;
    if (info.si_pid)
        dama_fail(ending, "ended with %s %d", info.si_code == CLD_EXITED ? "exit status" : "signal",
                  info.si_status);
}

static bool enter(entrant *e, const task *t)
{
    return *e->target || dama_fail(t->err, "hub: needs a command, as in 'hub:./scan hub'");
}

/* The next line, whatever it is, unless it is an error. */
static bool hear(hub_player *self, wait_limit limit, hub_line *line, dama_error *err)
{
    line->command = "";
    arrival a = channel_receive(&self->channel, limit, err);
    if (a == CLOSED)
        stop(self, SECONDS_TO_LEAVE, err);
    if (a != ARRIVED)
        return false;
    if (clock_now() > limit.deadline)
        return dama_fail(err, "did not answer in time");

    hub_line_read(self->channel.message, line, NULL); /* an engine may print anything */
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
    return strcmp(variant->name, name) == 0 ||
           (variant->aliases && index_of(name, variant->aliases) >= 0);
}

/* What the referee makes of the parameters that an engine declares. */
typedef struct handshake {
    strbuf reply;
    bool plays_the_variant;
} handshake;

static void answer_parameter(const match_terms *terms, const hub_line *line, handshake *h)
{
    const char *name = hub_argument(line, "name");
    if (strcmp(line->command, "param") != 0 || !name)
        return;
    if ((strcmp(name, "threads") == 0 || strcmp(name, "hash") == 0) &&
        option_given(terms->options, name))
        strbuf_addf(&h->reply, "set-param name=%s value=%" PRIu64 "\n", name,
                    option_number(terms->options, name, 0));

    /* With no list, the only value that it is known to take is the one that it has. */
    char *choices = hub_argument(line, hub_argument(line, "values") ? "values" : "value");
    bool is_variant = strcmp(name, "variant") == 0, is_rules = strcmp(name, "rules") == 0;
    bool found = false;
    for (const char *choice; !found && choices && (choice = hub_next_word(&choices));) {
        found = is_variant ? is_called(terms->variant, choice)
                           : is_rules && strcmp(choice, rule_set_names[terms->rule_set]) == 0;
        if (found)
            strbuf_addf(&h->reply, "set-param name=%s value=%s\n", name, choice);
    }
    if (is_variant)
        h->plays_the_variant = found;
}

static bool start(hub_player *self, dama_error *err)
{
    const match_terms *terms = self->base.terms;
    wait_limit limit = player_wait(&self->base, SECONDS_TO_START);
    handshake h = { .plays_the_variant = is_called(terms->variant, HUB_USUAL_VARIANT) };
    hub_line line;
    bool heard = false;
    if (!launch(self, err))
        return false;

    channel_send(&self->channel, "hub", NULL); /* if it has already gone, listening finds out how */
    while ((heard = hear(self, limit, &line, err)) && strcmp(line.command, "wait") != 0)
        answer_parameter(terms, &line, &h);
    strbuf_addf(&h.reply, "init");
    autofree char *reply = strbuf_take(&h.reply);
    return heard &&
           (h.plays_the_variant || dama_fail(err, "does not play %s", terms->variant->name)) &&
           channel_send(&self->channel, reply, err) && await(self, "ready", limit, &line, err);
}

static conduct begin(player *p, dama_error *err)
{
    hub_player *self = (hub_player *)p;
    dama_error why;
    hub_line line;
    if (!self->id && !start(self, &why)) {
        dama_fail(err, "'%s' did not start: it %s", p->entrant->target, why.message);
        return UNAVAILABLE;
    }
    /* The pong keeps the clearing of its tables off its clock. */
    bool ready = channel_send(&self->channel, "new-game\nping", err) &&
                 await(self, "pong", player_wait(p, SECONDS_TO_START), &line, err);
    return ready ? COMPLIED : FORFEITED;
}

/* The whole game, from which the engine can work out every draw rule. */
static void write_position(strbuf *out, const dama_game *game)
{
    const dama_variant *variant = dama_game_variant(game);
    const dama_position *first = &dama_game_at(game, 0)->position;
    strbuf_addf(out, "pos pos=%s", letters_write(variant, first, HUB_BLACK).text);
    if (first->word)
        strbuf_addf(out, " fen=\"%s\"", dama_fen_write(variant, first).text);
    for (size_t ply = 1; ply <= dama_game_ply(game); ply++)
        strbuf_addf(out, "%s%s", ply == 1 ? " moves=\"" : " ",
                    hub_move_write(variant, &dama_game_at(game, ply)->move).text);
    strbuf_addf(out, "%s\n", dama_game_ply(game) ? "\"" : "");
}

static void write_level(strbuf *out, const match_terms *terms, game_clock clock)
{
    const dama_limits *limits = &terms->limits;
    strbuf_addf(out, "level");
    if (has_clock(terms))
        strbuf_addf(out, " time=%.3f inc=%g", clock.seconds, clock.increment);
    if (limits->depth)
        strbuf_addf(out, " depth=%d", limits->depth);
    if (limits->nodes)
        strbuf_addf(out, " nodes=%" PRIu64, limits->nodes);
    if (limits->seconds > 0)
        strbuf_addf(out, " move-time=%g", limits->seconds);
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

static conduct choose(player *p, dama_move *move, dama_error *err)
{
    hub_player *self = (hub_player *)p;
    strbuf question = { 0 };
    write_position(&question, p->game);
    write_level(&question, p->terms, p->clock);
    strbuf_addf(&question, "\ngo think");

    wait_limit limit =
        player_wait(p, p->clock.seconds + p->clock.increment + p->terms->limits.seconds);
    hub_line line;
    bool moved = channel_send(&self->channel, question.text, err) &&
                 await(self, "done", limit, &line, err) && read_answer(p->game, &line, move, err);
    strbuf_free(&question);
    return moved ? COMPLIED : FORFEITED;
}

static void end(player *p)
{
    if (p->conduct != COMPLIED)
        stop((hub_player *)p, 0, NULL);
}

static void leave(player *p)
{
    hub_player *self = (hub_player *)p;
    if (self->id)
        channel_send(&self->channel, "quit", NULL);
    stop(self, SECONDS_TO_LEAVE, NULL);
}

const player_kind hub_kind = { "hub:", sizeof(hub_player), enter, begin, choose, end, leave };
