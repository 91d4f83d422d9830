/* The terminal frontend: reads a line, acts on it, and waits for the computer. */
#include "session.h"

#include "common/i18n.h"
#include "common/interrupt.h"
#include "controller/words.h"
#include "pdn/text.h"

#include "support/names.h"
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
    const dama_setup *setup = controller_setup(s->controller);
    const dama_binding *binding = NULL;
    nearest search = { .typed = word };
    for (size_t i = 0; (binding = dama_setup_binding_at(setup, i)); i++)
        if (strcmp(binding->frontend, FRONTEND_NAME) == 0)
            nearest_consider(&search, binding->key);

    if (nearest_is_close(&search))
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

static void take_line(session *s, const char *line)
{
    size_t length = strcspn(line, " \t");
    dama_text word = text_of("%.*s", (int)length, line);
    const dama_binding *binding =
        dama_setup_binding(controller_setup(s->controller), FRONTEND_NAME, word.text);
    bool yes = ascii_equal(line, "yes") || ascii_equal(line, "y");
    bool no = ascii_equal(line, "no") || ascii_equal(line, "n");

    if ((question_is_open(s) && take_answer(s, line)) || !*line)
        return;
    if (binding)
        run_command(s, binding, line + length + strspn(line + length, " \t"));
    else if ((yes || no) && controller_draw_is_offered(s->controller))
        controller_act(s->controller, yes ? ACTION_ACCEPT : ACTION_DECLINE, "", NULL);
    else if (looks_like_a_move(line))
        take_move(s, line);
    else
        suggest_command(s, word.text);
}

static void list_completions(void *context, completions *found)
{
    const session *s = context;
    if (!controller_game(s->controller)) /* one is still being picked */
        return;

    const dama_setup *setup = controller_setup(s->controller);
    const dama_turn *turn = dama_game_turn(controller_game(s->controller));
    const dama_binding *binding = NULL;
    const dama_level *level = NULL;

    if (found->after_first_word) {
        for (int i = 0; i < 2; i++) {
            completions_offer(found, side_names[i]);
            completions_offer(found, opponent_names[i]);
            completions_offer(found, rule_set_names[i]);
        }
        for (size_t i = 0; (level = dama_setup_level_at(setup, turn->variant, i)); i++)
            if (!level->hidden)
                completions_offer(found, level->name);
        for (size_t i = 0; dama_setup_variant_at(setup, i); i++)
            completions_offer(found, dama_setup_variant_at(setup, i)->name);
        return;
    }
    for (size_t i = 0; controller_may_move(s->controller, NULL) && i < turn->legal.count; i++)
        completions_offer(found, dama_move_write(turn, &turn->legal.moves[i]).text);
    for (size_t i = 0; (binding = dama_setup_binding_at(setup, i)); i++)
        if (strcmp(binding->frontend, FRONTEND_NAME) == 0)
            completions_offer(found, binding->key);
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
