/* dama: runs a tool, or hands over to a frontend to play. */
#include "command.h"
#include "launcher/streams.h"
#include "shared/session/actions.h"
#include "shared/text/i18n.h"

#include "support/memory.h"
#include "support/strbuf.h"
#include "support/text.h"

#include <errno.h>
#include <locale.h>
#include <stdlib.h>
#include <unistd.h>

static int complain(int status, const dama_error *err)
{
    fflush(stdout);
    fprintf(stderr, "dama: %s\n", err->message);
    return status;
}

static int run_tool(launch *l, const tool *chosen)
{
    dama_error err = { "" };
    json_prepare();
    l->setup = chosen->loads_own_setup ? NULL : load_setup(&l->setup_options, &err);
    if (!l->setup && !chosen->loads_own_setup)
        return complain(EXIT_BAD_INPUT, &err);

    task t = { l->options, l->setup, l->options->flags[FLAG_JSON].given, &err, &l->setup_options };
    if (chosen->run(&t))
        return EXIT_SUCCESS;
    /* One that stopped because its output failed would only say that it was interrupted. */
    return ferror(stdout) ? EXIT_BAD_INPUT : complain(EXIT_BAD_INPUT, &err);
}

static int play(launch *l, const char *name)
{
    dama_error config_error = { "" }, err = { "" };
    if (l->file && access(l->file, R_OK) != 0) {
        dama_fail(&err, "%s: %s", l->file, strerror(errno));
        return complain(EXIT_BAD_INPUT, &err);
    }

    l->setup = load_setup(&l->setup_options, &config_error);
    bool configured = l->setup != NULL;
    if (configured && !name)
        name = dama_setup_default(l->setup, DAMA_DEFAULT_FRONTEND, NULL);

    const frontend *chosen = frontend_load(name, &err);
    if (!configured && !(chosen && chosen->shows_config_errors))
        return complain(EXIT_BAD_INPUT, &config_error);
    if (!chosen)
        return complain(EXIT_BAD_INPUT, &err);
    if (!configured) {
        complain(EXIT_BAD_INPUT, &config_error);
        l->config_error = config_error.message;
        l->setup = dama_setup_load(&(dama_setup_options){ .skip_user_config = true }, &err);
    }
    int status = l->setup ? chosen->run(l) : complain(EXIT_BAD_INPUT, &err);
    l->config_error = NULL;
    return status;
}

static int run(const options *o)
{
    dama_error err = { "" };
    command c;
    if (!command_read(&c, o, &err))
        return complain(EXIT_USAGE, &err);
    if (c.wants_help) {
        command_print_help(&c);
        return EXIT_SUCCESS;
    }
    if (o->flags[FLAG_VERSION].given) {
        puts("dama " DAMA_VERSION);
        return EXIT_SUCCESS;
    }
    if (!command_check(&c, o, &err))
        return complain(EXIT_USAGE, &err);

    launch l = {
        .options = o,
        .file = c.file,
        .setup_options = { .configs = o->configs,
                           .frontends = frontend_names(),
                           .actions = action_names() },
    };
    const char *frontend_name = c.protocol ? c.protocol->name : o->flags[FLAG_FRONTEND].text;
    int status = c.tool ? run_tool(&l, c.tool) : play(&l, frontend_name);
    dama_setup_free(l.setup);
    return status;
}

int main(int argc, char **argv)
{
    streams_guard();
    /* Numbers stay in the C locale, since flags and JSON need the decimal point. */
    setlocale(LC_CTYPE, "");
    setlocale(LC_MESSAGES, "");
    autofree char *shipped = allocated(dama_shipped_folder());
    autofree char *translations = strf("%s/frontends/po", shipped);
    bindtextdomain(TEXT_DOMAIN, translations);

    options o;
    dama_error err = { "" };
    int status = options_parse(&o, argc, argv, &err)
                     ? run(&o)
                     : complain(errno == ENOMEM ? EXIT_BAD_INPUT : EXIT_USAGE, &err);
    options_free(&o);
    return streams_finish() ? status : EXIT_BAD_INPUT;
}
