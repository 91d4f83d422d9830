#include "play.h"

#include "native/host.h"
#include "native/language.h"
#include "native/modules.h"
#include "tools/tool.h"

#include "support/memory.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

const flag play_flags[] = {
    VARIANT_FLAG,
    RULES_FLAG("standard"),
    { "fen", "FEN", "the position to start from" },
    { "frontend", "NAME",
      "a module of your own, or one of these: cli, gui, web, json, hub or dxp" },
    { "opponent", "WHO", "computer or friend", TAKES_CHOICE, .choices = opponent_names },
    { "level", "NAME", "easy, medium, hard, 1 to 20, auto, or one that `dama levels` lists" },
    { "odds", "N", "the computer starts N men short; you do if N is negative",
      .excludes = { "fen", "resume" } },
    { "player", "NAME", "whose rating and progress to keep" },
    { "side", "SIDE", "your colour: white or black", TAKES_CHOICE, .choices = side_names },
    { "game", "N", "which of the file's games, counting from 1", TAKES_NUMBER, 1, INT64_MAX },
    { "encoding", "NAME", "the file's encoding, as iconv names it, if the guess is wrong" },
    { "resume", NULL, "go on with the last unfinished game", .excludes = { "fen", "rules" } },
    SEED_FLAG,
    THREADS_FLAG,
    { 0 },
};

bool play_check_usage(const options *o, dama_error *err)
{
    static const char *const for_a_file[] = { "game", "encoding", NULL };
    static const char *const not_for_a_file[] = { "fen", "rules", "resume", "odds", NULL };
    const char *file = o->words[0], *frontend = option_text(o, "frontend");

    if (o->word_count > 1)
        return dama_fail(err, "unexpected '%s'; one file is opened at a time", o->words[1]);
    for (const char *const *name = file ? not_for_a_file : for_a_file; *name; name++)
        if (option_given(o, *name))
            return dama_fail(err, "--%s does not apply to %s", *name,
                             file ? "opening a file" : "playing without a file");
    autofree char *path = frontend ? frontend_path(frontend, err) : NULL;
    return !frontend || path;
}

static bool is_set(const char *variable)
{
    const char *value = getenv(variable);
    return value && *value;
}

static bool wants_a_window(void)
{
    struct stat input;
    bool fed = fstat(STDIN_FILENO, &input) == 0 && !S_ISCHR(input.st_mode);
    autofree char *module = frontend_path("gui", NULL);
    return !fed && (is_set("DISPLAY") || is_set("WAYLAND_DISPLAY")) && access(module, F_OK) == 0;
}

/* The one called `name`, or for NULL the one that suits the surroundings. Having no window is a
 * choice made when installing, but one that will not open needs a word. */
static const dama_frontend *choose_frontend(const char *name, dama_error *err)
{
    if (!name && wants_a_window()) {
        dama_error why = { "" };
        const dama_frontend *window = frontend_load("gui", &why);
        if (window)
            return window;
        complain("playing in the terminal, as the window failed: %s", why.message);
    }
    name = name ? name : "cli";
    const dama_frontend *found = frontend_load(name, err);
    if (!found)
        dama_fail(err, "cannot start the %s frontend: %s", name, err->message);
    return found;
}

static play_options read_options(const options *o, const dama_setup_options *scripts)
{
    return (play_options){
        .variant = option_text(o, "variant"),
        .rules = option_text(o, "rules"),
        .level = option_text(o, "level"),
        .side = option_text(o, "side"),
        .opponent = option_text(o, "opponent"),
        .fen = option_text(o, "fen"),
        .seed = options_seed(o),
        .seed_is_given = option_given(o, "seed"),
        .threads = (int)option_number(o, "threads", 0),
        .resume = option_given(o, "resume"),
        .file = o->words[0],
        .encoding = option_text(o, "encoding"),
        .game = (size_t)option_number(o, "game", 0),
        .setup_options = *scripts,
        .player = option_text(o, "player"),
        .odds = option_text(o, "odds"),
    };
}

int play(const options *o, const dama_setup_options *scripts, dama_error *err)
{
    play_options wanted = read_options(o, scripts);
    if (wanted.file && access(wanted.file, R_OK) != 0) {
        dama_fail(err, "%s: %s", wanted.file, strerror(errno));
        return EXIT_BAD_INPUT;
    }

    dama_error config_error = { "" };
    dama_setup *setup = load_setup(scripts, &config_error);
    const char *name = option_text(o, "frontend");
    if (setup && !option_given(o, "language"))
        language_follow(setup);
    if (setup && !name)
        name = dama_setup_default(setup, DAMA_DEFAULT_FRONTEND, NULL);
    const dama_frontend *chosen = choose_frontend(name, err);

    if (!setup && chosen && chosen->shows_config_errors) {
        complain("%s", config_error.message);
        wanted.config_error = config_error.message;
        setup = dama_setup_load(&(dama_setup_options){ .skip_user_config = true }, err);
    } else if (!setup) {
        *err = config_error;
    }
    if (!setup || !chosen) {
        dama_setup_free(setup);
        return EXIT_BAD_INPUT;
    }

    dama_session *session = host_open(setup, &wanted, err);
    if (!session)
        return EXIT_BAD_INPUT;
    int status = chosen->run(session);
    return host_close(session, err) ? status : EXIT_BAD_INPUT;
}
