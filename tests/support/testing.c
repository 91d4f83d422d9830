#include "testing.h"

#include "remove_tree.h"

#include <dama/private/turn.h>

#include <sys/stat.h>

static struct {
    dama_text folder;
    dama_setup *shipped, *scripted;
    dama_game **games;
    size_t game_count, game_capacity;
} kept;

static void clean_up(void)
{
    while (kept.game_count)
        dama_game_free(kept.games[--kept.game_count]);
    free(kept.games);
    dama_setup_free(kept.shipped);
    dama_setup_free(kept.scripted);
    remove_tree(kept.folder.text);
}

const char *scratch_folder(void)
{
    if (kept.folder.text[0])
        return kept.folder.text;

    const char *temporary = getenv("TMPDIR");
    kept.folder = text_of("%s/dama-test-XXXXXX", temporary ? temporary : "/tmp");
    cr_assert_not_null(mkdtemp(kept.folder.text));
    setenv("HOME", kept.folder.text, true);
    unsetenv("XDG_CONFIG_HOME");
    unsetenv("XDG_DATA_HOME");
    unsetenv("XDG_STATE_HOME");
    setenv("XDG_CONFIG_DIRS", "/nonexistent", true);
    setenv("XDG_DATA_DIRS", "/nonexistent", true);
    unsetenv("DAMA_PATH");
    cr_assert_eq(atexit(clean_up), 0);
    return kept.folder.text;
}

dama_text scratch_file(const char *name, const char *contents)
{
    dama_text path = text_of("%s/%s", scratch_folder(), name);
    for (const char *slash = strchr(name, '/'); slash; slash = strchr(slash + 1, '/'))
        mkdir(text_of("%s/%.*s", scratch_folder(), (int)(slash - name), name).text, 0700);

    FILE *file = fopen(path.text, "w");
    cr_assert_not_null(file, "cannot write %s", path.text);
    fputs(contents, file);
    cr_assert_eq(fclose(file), 0);
    return path;
}

dama_setup *shipped_setup(void)
{
    dama_error err = { "" };
    scratch_folder();
    if (!kept.shipped)
        kept.shipped = dama_setup_load(NULL, &err);
    cr_assert_not_null(kept.shipped, "%s", err.message);
    return kept.shipped;
}

dama_setup *setup_with(const char *script, dama_error *err)
{
    dama_text path = scratch_file("config.lua", script);
    dama_setup_free(kept.scripted);
    kept.scripted = dama_setup_load(
        &(dama_setup_options){ .configs = (const char *[]){ path.text, NULL } }, err);
    return kept.scripted;
}

const dama_variant *variant_named(const char *name)
{
    dama_error err = { "" };
    const dama_variant *variant = dama_setup_variant(shipped_setup(), name, &err);
    cr_assert_not_null(variant, "%s", err.message);
    return variant;
}

const dama_level *level_named(const dama_variant *variant, const char *name)
{
    dama_error err = { "" };
    const dama_level *level = dama_setup_level(shipped_setup(), variant, name, &err);
    cr_assert_not_null(level, "%s", err.message);
    return level;
}

dama_position position_of(const dama_variant *variant, const char *fen)
{
    dama_error err = { "" };
    dama_position position = variant->start;
    cr_assert(!fen || dama_fen_read(variant, fen, &position, &err), "%s: %s", fen, err.message);
    return position;
}

dama_game *game_of(const dama_variant *variant, dama_rule_set rule_set, const char *fen)
{
    dama_position start = position_of(variant, fen);
    dama_game *game = dama_game_new(variant, rule_set, &start);
    cr_assert_not_null(game);
    cr_assert(ARRAY_RESERVE(kept.games, kept.game_capacity, kept.game_count + 1));
    return kept.games[kept.game_count++] = game;
}

dama_move move_of(const dama_turn *turn, const char *text)
{
    dama_error err = { "" };
    dama_move move;
    cr_assert(dama_move_read(turn, text, &move, &err), "%s in %s", err.message,
              dama_fen_write(turn->variant, &turn->position).text);
    return move;
}

void play_moves(dama_game *game, const char *moves)
{
    while (*(moves += strspn(moves, " "))) {
        size_t length = strcspn(moves, " ");
        dama_error err = { "" };
        dama_move move = move_of(dama_game_turn(game), text_of("%.*s", (int)length, moves).text);
        cr_assert(dama_game_play(game, &move, &err), "%s: %s", moves, err.message);
        moves += length;
    }
}

dama_text fen_of(const dama_game *game)
{
    return dama_fen_write(dama_game_variant(game), &dama_game_turn(game)->position);
}
