/* collection FILE GAMES [VARIANT]: writes that many distinct games of seeded random moves, opens
 * them in a session on real threads, and prints what each thing that a player does there costs. */
#include "native/client.h"
#include "native/host.h"
#include "shared/pdn/write.h"

#include "support/memory.h"
#include "support/random.h"
#include "support/strbuf.h"

#include <glib.h>
#include <sys/resource.h>
#include <time.h>

enum {
    LONGEST_GAME = 160, /* plies */
    PLAYERS = 5000,
    GAMES_EXPLORED = 3,
    PATIENCE = 60000 /* milliseconds */
};

typedef struct cost {
    double processor, wall; /* milliseconds */
} cost;

static double milliseconds(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static cost since(cost start)
{
    return (cost){ milliseconds(CLOCK_PROCESS_CPUTIME_ID) - start.processor,
                   milliseconds(CLOCK_MONOTONIC) - start.wall };
}

static cost now(void)
{
    return since((cost){ 0 });
}

static void print(const char *what, cost c)
{
    printf("%-32s %8.1f ms of processor time, %8.1f ms in all\n", what, c.processor, c.wall);
}

static void require(bool holds, const char *complaint)
{
    if (!holds) {
        fprintf(stderr, "collection: %s\n", complaint);
        exit(EXIT_FAILURE);
    }
}

static void set_tag(game_tree *tree, const char *name, char *value)
{
    tags_set(&tree->tags, name, value);
    free(value);
}

/* Sets `digest` to one of its moves. */
static game_tree *random_game(const dama_variant *variant, uint64_t *random, uint64_t *digest)
{
    dama_game *game = dama_game_new(variant, DAMA_STANDARD, NULL);
    const dama_turn *turn = dama_game_turn(game);
    for (*digest = 0; dama_game_ply(game) < LONGEST_GAME && !dama_game_outcome(game).result;) {
        dama_move move = turn->legal.moves[random_below(random, turn->legal.count)];
        dama_game_play(game, &move, NULL);
        turn = dama_game_turn(game);
        *digest = dama_hash_mix(*digest, dama_position_hash(&turn->position));
    }
    game_tree *tree = tree_of_game(game);
    size_t year = 1950 + random_below(random, 75);
    set_tag(tree, "Event", strf("Open Championship %zu", year));
    set_tag(tree, "Date", strf("%zu.05.%02zu", year, 1 + random_below(random, 28)));
    set_tag(tree, "White", strf("Player %zu", random_below(random, PLAYERS)));
    set_tag(tree, "Black", strf("Player %zu", random_below(random, PLAYERS)));
    dama_game_free(game);
    return tree;
}

static void write_games(const char *path, const dama_variant *variant, size_t count)
{
    FILE *out = fopen(path, "wxe");
    require(out, "name a file that does not exist yet, in a folder that does");
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    size_t plies = 0;
    for (uint64_t random = 1, digest = 0; g_hash_table_size(seen) < count;) {
        game_tree *tree = random_game(variant, &random, &digest);
        autofree char *text = pdn_write_text(tree);
        if (g_hash_table_add(seen, g_memdup2(&digest, sizeof digest))) {
            fprintf(out, "%s\n", text);
            plies += node_ply(tree->end);
        }
        tree_free(tree);
    }
    printf("%zu games of %s, of %zu plies on average, in %ld MB\n", count, variant->name,
           plies / count, ftell(out) / 1000000);
    require(fclose(out) == 0, "the games could not be written");
}

static void wait_while(client *c, const char *state)
{
    while (field_flag(c->view, state)) {
        autojson *news = client_receive(c, PATIENCE);
        require(news, "the session does not answer");
        FOR_EACH(event, i, news, "events")
            require(!field_is(event, "kind", "failed"), field_text(event, "text"));
    }
}

/* Until any file has been opened. */
static cost act(client *c, const char *action, const char *argument)
{
    cost start = now();
    autojson *reply = client_send(c, json_pack("{ss ss si sb}", "action", action, "argument",
                                               argument, "count", 500, "autosave", false));
    require(field_flag(reply, "ok"), field_text(reply, "error"));
    wait_while(c, "filing");
    return since(start);
}

static cost slower(cost a, cost b)
{
    return (cost){ MAX(a.processor, b.processor), MAX(a.wall, b.wall) };
}

/* Every position of a few games, from the end to the start. */
static void explore(client *c)
{
    cost slowest = { 0 }, start = now();
    int positions = 0;
    act(c, "explore", "collection");
    for (int i = 0; i < GAMES_EXPLORED; i++) {
        for (act(c, "previous", ""); field_int(c->view, "ply"); positions++) {
            slowest = slower(slowest, act(c, "back", ""));
            require(field_int(json_object_get(c->view, "explorer"), "count"), "a game was missed");
        }
    }
    cost all = since(start);
    print("A position, on average", (cost){ all.processor / positions, all.wall / positions });
    print("The slowest position", slowest);
}

static void measure(client *c, const char *path, const char *last)
{
    act(c, "start", "");
    cost start = now();
    act(c, "open", path);
    act(c, "list", "");
    print("The first games are listed", since(start));
    wait_while(c, "busy");
    print("All are indexed", since(start));
    print("A search that finds nothing", act(c, "list", "nobody"));
    print("Opening the last game", act(c, "pick", last));
    explore(c);

    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("%-32s %6ld MB\n", "Memory, at its peak", usage.ru_maxrss * 1024 / 1000000);
}

int main(int argc, char **argv)
{
    size_t count = argc > 2 ? strtoul(argv[2], NULL, 10) : 0;
    require(count > GAMES_EXPLORED, "usage: collection FILE GAMES [VARIANT]");
    dama_error err = { "" };
    play_options options = { .opponent = "friend" };
    dama_setup *setup = dama_setup_load(&options.setup_options, &err);
    const dama_variant *variant = setup ? dama_setup_variant(setup, argv[3], &err) : NULL;
    require(variant, err.message);
    write_games(argv[1], variant, count);

    client c = { host_open(setup, &options, &err) };
    require(c.session, err.message);
    measure(&c, argv[1], argv[2]);
    host_close(c.session, NULL);
    client_free(&c);
}
