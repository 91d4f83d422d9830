/* No action but "cut" loses a move or a note. */
#include "ledger.h"
#include "monkey.h"
#include "transcript.h"

#include "support/random.h"

TestSuite(session_losses, .timeout = 120);

#define ANNOTATED_GAME                                                  \
    "[GameType \"20\"] 1. 32-28 19-23 2. 28x19 14x23 3. 37-32 {solid} " \
    "(3. 33-28 {sharper} 23x32) 10-14 4. 41-37 {last word} 5-10 *"
#define ANNOTATED "file a.pdn " ANNOTATED_GAME " | open a.pdn | wait"

Test(session_losses, the_known_ways)
{
    static const transcript rows[] = {
        { "another first move",
          "32-28 19-23 28x19 14x23 | first | 31-26 | autosave~1. 31-26 (1. 32-28 | "
          "autosave~28x19 {[%undone]} 2... 14x23 {[%undone]}) | annotated= | "
          "alternatives.0.text=1. 32-28 19-23 2. 28x19 14x23 | alternatives.0.quiet=true | "
          "line.0.branches=true",
          .flags.opponent = "friend" },
        { "replaying a move in a file",
          ANNOTATED " | undo | undo | undo | undo | 37-32 | save | wait | "
                    "file.a~3. 37-32 {solid} (3. 33-28 {sharper} 3... 23x32) 3... 10-14 4. 41-37 "
                    "{last word} 4... 5-10 * | "
                    "file.a~[PlyCount \"8\"]" },
        { "another move there",
          ANNOTATED " | undo | undo | undo | undo | 34-29 | save | wait | "
                    "file.a~3. 34-29 (3. 37-32 {solid} 3... 10-14 4. 41-37 {last word} 4... 5-10) "
                    "(3. 33-28 {sharper} 3... 23x32) *" },
        { "a variation that was tried",
          "32-28 | try 18-23 37-32 | return | save a.pdn | wait | file.a~18-23 2. 37-32 | "
          "autosave~18-23 2. 37-32 | file.a~[PlyCount \"1\"] | !redo | annotated=true",
          .flags.opponent = "friend" },
        { "a move taken back before resigning",
          "32-28 18-23 | undo | resign | autosave~18-23 | autosave~[PlyCount \"1\"] | "
          "annotated=",
          .flags.opponent = "friend" },
        { "the whole game taken back",
          "32-28 18-23 | undo | undo | restart | ply=0 | redo | redo | "
          "moves=1. 32-28 18-23",
          .flags.opponent = "friend" },
    };
    play_transcripts(rows, COUNT_OF(rows));
}

typedef struct trial {
    fake_host host;
    ledger ledger;
    json_t *message;
} trial;

/* Takes over `text`. */
static void hear(trial *t, char *text)
{
    json_decref(t->message);
    t->message = json_loads(text, 0, NULL);
    ledger_read_message(&t->ledger, t->message);
    free(text);
}

static void act_and_wait(trial *t, const char *request)
{
    hear(t, session_send(t->host.session, request));
    while (fake_host_work(&t->host))
        hear(t, session_news(t->host.session));
}

static void expect_held(const trial *t, const char *pdn, uint64_t seed, const char *request)
{
    g_autofree char *missing = ledger_find_missing(&t->ledger, pdn, shipped_setup());
    cr_assert_null(missing, "seed %d, after %s: %s is not in:\n%s", (int)seed, request, missing,
                   pdn);
}

static void play_at_random(uint64_t seed)
{
    static const char *const variants[] = { "international", "turkish", "english" };
    trial t = { { .options = { variants[seed % 3], .seed = seed }, .in_memory = true } };
    uint64_t random = seed;
    open_session(&t.host, "dama.level('quick', { nodes = 200 })");
    act_and_wait(&t, "{\"action\":\"start\",\"remembered\":{\"level\":\"easy\"}}");
    if (seed % 2) {
        scratch_file("a.pdn", seed % 4 == 1 ? ANNOTATED_GAME : "[Result \"2-0\"] " ANNOTATED_GAME);
        act_and_wait(&t, "{\"action\":\"open\",\"argument\":\"a.pdn\"}");
        ledger_read_game(&t.ledger, ANNOTATED_GAME, shipped_setup());
    }

    for (int step = 0; step < 120; step++) {
        g_autofree char *request = monkey_request(t.message, shipped_setup(), &random, false);
        hear(&t, session_send(t.host.session, request));
        if (random_below(&random, 2) && fake_host_work(&t.host))
            hear(&t, session_news(t.host.session));
        if (t.ledger.needs_autosave)
            expect_held(&t, t.host.autosave, seed, request);
    }

    g_autofree char *saved = NULL;
    remove("saved.pdn");
    act_and_wait(&t, "{\"action\":\"view\"}");
    act_and_wait(&t, "{\"action\":\"save\",\"argument\":\"saved.pdn\"}");
    cr_assert(g_file_get_contents("saved.pdn", &saved, NULL, NULL));
    expect_held(&t, saved, seed, "saving");
    cr_expect(t.ledger.needs_autosave, "seed %d played nothing", (int)seed);
    fake_host_close(&t.host);
    ledger_free(&t.ledger);
    json_decref(t.message);
}

Test(session_losses, whatever_the_game_held_is_in_its_autosave_and_in_a_saved_file)
{
    for (uint64_t seed = 0; seed < 36; seed++)
        play_at_random(seed);
}
