/* soak [SEED [STEPS [VARIANT]]]: sends random requests to a session on real threads and files, in
 * every variant or in one, and checks the view and the autosave after each.
 *
 * A seed fixes the choices. It cannot fix how far a search has got when each is made, so a failure
 * may need several runs to show again. */
#include "../session/ledger.h"
#include "../session/monkey.h"
#include "../support/remove_tree.h"

#include "native/host.h"
#include "native/store/autosave.h"
#include "shared/text/json.h"

#include "support/random.h"

#include <inttypes.h>
#include <unistd.h>

enum {
    USUAL_STEPS = 150, /* in each variant */
    SECONDS_TO_HANG = 60
};

typedef struct soak {
    const dama_setup *setup; /* not the session's, which a reload replaces */
    const char *variant;
    uint64_t seed;
    size_t step, while_busy;
    dama_session *link;
    char *request;
    json_t *message;
    ledger ledger;
    bool was_opened; /* so the ledger lacks what was in its file, and cannot tell what is new */
} soak;

static void require(const soak *s, bool holds, const char *fault)
{
    if (holds)
        return;
    g_printerr("soak: %s, after %s\nTo repeat it: soak %" PRIu64 " %zu %s\n", fault, s->request,
               s->seed, s->step + 1, s->variant);
    _exit(EXIT_FAILURE);
}

static void check_view(const soak *s, const json_t *view)
{
    bool is_live = field_is(view, "actions", "resign");
    bool computer_is_due = is_live && field_is(view, "opponent", "computer") &&
                           !field_is(view, "turn", field_text(view, "side"));
    require(s, !computer_is_due || field_flag(view, "thinking"), "the computer is not thinking");
    require(s, !computer_is_due || !field_is(view, "actions", "move"),
            "the computer's turn is open");
    require(s, !field_flag(view, "offer") || is_live, "a draw is on offer that cannot be agreed");
    require(s, !*field_text(view, "held") || field_is(view, "actions", "tap"),
            "a piece is in hand that may not move");
    require(s,
            !field_flag(json_object_get(view, "review"), "retrying") ||
                field_flag(view, "variation"),
            "a move is tried again in the game itself");
}

/* The game's own is the one that is locked. */
static void check_autosave(const soak *s)
{
    autosave_files files = { 0 };
    g_autofree char *text = NULL;
    require(s, autosave_files_read(&files, NULL), "the autosaves cannot be listed");
    for (size_t i = 0; i < files.count && !text; i++)
        if (autosave_is_taken(files.items[i].path))
            g_file_get_contents(files.items[i].path, &text, NULL, NULL);
    autosave_files_free(&files);
    g_autofree char *missing = ledger_find_missing(&s->ledger, text, s->setup);
    g_autofree char *fault = g_strdup_printf("the autosave lacks%s", missing ? missing : "");
    require(s, !missing || (!text && s->was_opened), fault);
}

static void hear(soak *s, const char *text)
{
    const json_t *event = NULL;
    size_t i = 0;
    json_decref(s->message);
    s->message = json_loads(text, 0, NULL);
    json_array_foreach(json_object_get(s->message, "events"), i, event) {
        require(s, !field_is(event, "kind", "warning"), field_text(event, "text"));
        if (field_is(event, "kind", "started") || field_is(event, "kind", "opened"))
            s->was_opened = field_is(event, "kind", "opened");
    }

    const json_t *view = json_object_get(s->message, "view");
    require(s, view, text);
    check_view(s, view);
    ledger_read_message(&s->ledger, s->message);
    if (s->ledger.needs_autosave && !field_flag(view, "filing"))
        check_autosave(s);
}

static void soak_variant(soak *s, size_t steps, play_options options)
{
    dama_error err = { "" };
    uint64_t random = dama_hash_mix(s->seed, g_str_hash(s->variant));
    options.variant = s->variant;
    s->link = host_open(dama_setup_load(&options.setup_options, &err), &options, &err);
    hear(s, s->link->send(s->link, "{\"action\":\"start\"}"));
    for (s->step = 0; s->step < steps; s->step++) {
        alarm(SECONDS_TO_HANG);
        free(s->request);
        s->request = monkey_request(s->message, s->setup, &random, true);
        s->while_busy += field_flag(json_object_get(s->message, "view"), "busy");
        hear(s, s->link->send(s->link, s->request));
        bool waits = field_flag(json_object_get(s->message, "view"), "busy");
        const char *news = s->link->receive(s->link, waits * (int)random_below(&random, 3));
        if (news)
            hear(s, news);
    }
    require(s, host_close(s->link, &err), err.message);
}

int main(int argc, char **argv)
{
    play_options options = { .setup_options.configs = (const char *[]){ SOAK_SCRIPT, NULL } };
    g_autofree char *home = g_dir_make_tmp("dama-soak-XXXXXX", NULL);
    size_t steps = argc > 2 ? strtoul(argv[2], NULL, 10) : USUAL_STEPS, variants = 0;
    soak s = { .seed = argc > 1 ? strtoull(argv[1], NULL, 10) : 1 };
    require(&s, home && chdir(home) == 0, "there is no scratch folder");
    g_setenv("HOME", home, true);
    g_unsetenv("XDG_CONFIG_HOME");
    g_unsetenv("XDG_DATA_HOME");
    g_unsetenv("XDG_STATE_HOME");

    dama_setup *setup = dama_setup_load(&options.setup_options, NULL);
    s.setup = setup;
    require(&s, setup, "the script does not load");
    for (size_t i = 0; dama_setup_variant_at(setup, i); i++) {
        s.variant = dama_setup_variant_at(setup, i)->name;
        if (argc > 3 && !g_str_equal(argv[3], s.variant))
            continue;
        soak_variant(&s, steps, options);
        remove_tree(".local/state");
        remove("saved.pdn");
        variants++;
    }
    printf("Seed %" PRIu64 ": %zu steps, %zu of them during a search; %zu variants\n", s.seed,
           steps * variants, s.while_busy, variants);
    free(s.request);
    json_decref(s.message);
    ledger_free(&s.ledger);
    dama_setup_free(setup);
    remove_tree(home);
    return steps && variants ? EXIT_SUCCESS : EXIT_FAILURE;
}
