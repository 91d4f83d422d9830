/* The terminal frontend: reads a line, acts on it, and waits for the computer. */
#include "session.h"

#include "native/interrupt.h"
#include "shared/pdn/text.h"
#include "shared/text/i18n.h"
#include "shared/text/words.h"

#include "support/nearest.h"
#include "support/text.h"

#include <dama/private/turn.h>

#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum {
    NANOSECONDS_BETWEEN_LOOKS = 50000000
};

static void wake(void *context)
{
    sem_post(&((session *)context)->woken);
}

/* At a prompt, Ctrl-C here makes the computer answer now. With piped input it ends the program. */
static void await_news(session *s)
{
    struct timespec until = { 0 };
    fflush(stdout);
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_nsec += NANOSECONDS_BETWEEN_LOOKS;
    until.tv_sec += until.tv_nsec / 1000000000;
    until.tv_nsec %= 1000000000;
    sem_timedwait(&s->woken, &until);
    if (interrupt_take() || ferror(stdout))
        controller_hurry(s->controller);
    controller_poll(s->controller);
}

/* Nothing runs on while the player is asked for the next line. */
static void catch_up(session *s)
{
    while (controller_is_thinking(s->controller))
        await_news(s);
    show_news(s);
    while (controller_is_busy(s->controller)) {
        bool analysing =
            controller_analysis(s->controller) && controller_analysis(s->controller)->running;
        await_news(s);
        if (analysing)
            show_analysis(s);
        show_review_progress(s);
    }
    fflush(stdout);
}

static void suggest_command(const session *s, const char *word)
{
    const dama_binding *binding = NULL;
    nearest search = { .typed = word };
    for (size_t i = 0; (binding = next_command(s, &i));)
        nearest_consider(&search, binding->key);

    if (search.name)
        show_refusal(
            s, text_of(_("'%.40s' is no move or command; did you mean '%s'?"), word, search.name)
                   .text);
    else
        show_refusal(s, text_of(_("'%.40s' is no move or command; type '%s' for a list"), word,
                                command_for(s, ACTION_HELP))
                            .text);
}

/* A move starts with a square, which has a digit in its first two characters. */
static bool looks_like_a_move(const char *line)
{
    return ascii_is_digit(line[0]) || ascii_is_digit(line[1]) || line[0] & 0x80;
}

static void answer_offer(session *s, action answer)
{
    dama_error err;
    if (!controller_act(s->controller, answer, "", &err))
        show_refusal(s, err.message);
}

static void take_line(session *s, const char *line)
{
    const dama_binding *binding = command_in(s, line);
    const char *rest = line + strcspn(line, " \t");

    if ((question_is_open(s) && take_answer(s, line)) || !*line)
        return;
    if (binding)
        run_command(s, binding, rest + strspn(rest, " \t"));
    else if (ascii_equal(line, "yes") || ascii_equal(line, "y"))
        answer_offer(s, ACTION_ACCEPT);
    else if (ascii_equal(line, "no") || ascii_equal(line, "n"))
        answer_offer(s, ACTION_DECLINE);
    else if (looks_like_a_move(line))
        take_move(s, line);
    else
        suggest_command(s, first_word(line).text);
}

static dama_text prompt_for(const session *s)
{
    const dama_game *game = controller_game(s->controller);
    if (question_is_open(s))
        return text_of("%s> ", _("Which"));
    return text_of("%s%s> ", controller_in_variation(s->controller) ? _("(variation) ") : "",
                   dama_game_outcome(game).result == DAMA_ONGOING
                       ? words_for_side(dama_game_turn(game)->position.turn)
                       : "");
}

static bool converse(session *s, dama_error *err)
{
    while (!s->quit) {
        catch_up(s);
        const char *line = ferror(stdout) ? NULL : input_read(s->input, prompt_for(s).text);
        if (!line)
            break;
        take_line(s, line);
    }
    warn_of_any_loss(s);
    return input_finish(s->input, err);
}

static int run(launch *l)
{
    session s = { .style = board_style_for_output(), .is_interactive = isatty(STDIN_FILENO) };
    dama_error err = { "out of memory" };

    sem_init(&s.woken, 0, 0);
    s.input = input_new(list_completions, &s);
    s.controller = controller_new(l, (controller_view){ &s, show_event, wake });
    /* A script's games would crowd out the player's, unless it asks to go on with one of those. */
    if (s.controller && (s.is_interactive || l->options->flags[FLAG_RESUME].given))
        controller_autosave(s.controller);
    bool good = s.input && s.controller && begin_first_game(&s, l, &err) && converse(&s, &err);
    if (!good)
        show_error(pdn_printable(err.message).text);

    controller_free(s.controller);
    input_free(s.input);
    entry_free(&s.entry);
    dama_move_list_free(&s.listed);
    sem_destroy(&s.woken);
    return good ? EXIT_SUCCESS : EXIT_BAD_INPUT;
}

const frontend dama_frontend = { DAMA_VERSION, .run = run };
