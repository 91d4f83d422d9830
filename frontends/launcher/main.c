/* dama: runs a tool, or hands over to a frontend to play. */
#include "command.h"
#include "play.h"

#include "native/language.h"
#include "native/modules.h"
#include "shared/session/bindable.h"

#include "support/memory.h"

#include <dama/private/variant.h>

#include <fcntl.h>
#include <glib.h>
#include <poll.h>
#include <signal.h>
#include <unistd.h>

/* A saved game that was given the number of a closed stream would be printed into. And a write
 * that cannot be done must fail, not kill the process before it has saved its work. */
static void guard_streams(void)
{
    int file = open("/dev/null", O_RDONLY);
    while (file >= 0 && file <= STDERR_FILENO)
        file = open("/dev/null", O_RDONLY);
    if (file >= 0)
        close(file);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

/* Says so if some was lost, unless its reader has simply had enough, as `head` does. */
static bool all_output_was_written(void)
{
    if (fflush(stdout) == 0 && !ferror(stdout))
        return true;
    struct pollfd output = { .fd = STDOUT_FILENO };
    if (poll(&output, 1, 0) != 1 || !(output.revents & (POLLERR | POLLHUP)))
        complain("the output could not be written");
    return false;
}

/* Jansson leaves out whatever it has no memory for, which would pass for a whole answer. */
static void *allocate(size_t size)
{
    return allocated(malloc(size));
}

static bool run_tool(const command *c, const dama_setup_options *scripts, dama_error *err)
{
    const options *o = &c->options;
    task t = { o, NULL, option_given(o, "json"), err, scripts };
    if (c->tool->loads_own_setup)
        return c->tool->run(&t);

    dama_setup *setup = load_setup(scripts, err);
    bool has_variant = option_given(o, "variant") || !c->tool->has_no_default_variant;
    t.setup = setup;
    if (setup && !option_given(o, "language"))
        language_follow(setup);
    if (setup && has_variant)
        t.variant = dama_setup_variant(setup, option_text(o, "variant"), err);
    bool done = setup && (t.variant || !has_variant) && c->tool->run(&t);
    /* A hook that has failed is the cause of whatever else went wrong, or seemed to go right. */
    for (size_t i = 0; setup && dama_setup_variant_at(setup, i); i++)
        done &= dama_variant_is_sound(dama_setup_variant_at(setup, i), err);
    dama_setup_free(setup);
    return done;
}

static int run(command *c, dama_error *err)
{
    const char *spoken = option_text(&c->options, "language");
    if (spoken && !language_use(spoken, err))
        return EXIT_USAGE;
    if (option_given(&c->options, "help")) {
        command_print_help(c);
        return EXIT_SUCCESS;
    }
    if (option_given(&c->options, "version")) {
        puts("dama " DAMA_VERSION);
        return EXIT_SUCCESS;
    }
    if (!command_check(c, err))
        return EXIT_USAGE;

    g_auto(GStrv) frontends = frontend_names();
    dama_setup_options scripts = { .configs = c->options.configs,
                                   .frontends = (const char *const *)frontends,
                                   .actions = action_names() };
    *err = (dama_error){ "" };
    if (!c->tool)
        return play(&c->options, &scripts, err);
    return run_tool(c, &scripts, err) ? EXIT_SUCCESS : EXIT_BAD_INPUT;
}

int main(int argc, char **argv)
{
    guard_streams();
    language_begin();
    json_set_alloc_funcs(allocate, free);

    command c;
    dama_error err = { "" };
    int status = command_read(&c, argc, argv, &err) ? run(&c, &err) : EXIT_USAGE;
    command_free(&c);
    /* A tool that stopped because its output failed would only say that it was interrupted. */
    if (status != EXIT_SUCCESS && *err.message && !ferror(stdout))
        complain("%s", err.message);
    return all_output_was_written() ? status : EXIT_BAD_INPUT;
}
