/* Helpers for the suites. Each fails the test if what it is asked for cannot be had.
 * Criterion gives every test a process of its own, so what they keep lasts for one test. */
#ifndef DAMA_TESTS_SUPPORT_H
#define DAMA_TESTS_SUPPORT_H

#include "support/array.h"
#include "support/text.h"

#include <dama/fen.h>
#include <dama/game.h>
#include <dama/private/setup.h>

#include <criterion/criterion.h>

/* An empty folder that is also the test's home, so that no user's files are read. */
const char *scratch_folder(void);
/* Writes a file there, making any folders in `name`, and returns its path. */
dama_text scratch_file(const char *name, const char *contents);

/* The shipped variants and scripts. */
dama_setup *shipped_setup(void);
/* The same and then `script`, as "config.lua". Replaces what the last call gave. NULL on error. */
dama_setup *setup_with(const char *script, dama_error *err);

const dama_variant *variant_named(const char *name);
const dama_level *level_named(const dama_variant *variant, const char *name);

/* NULL stands for the start. */
dama_position position_of(const dama_variant *variant, const char *fen);
/* Freed when the test ends. */
dama_game *game_of(const dama_variant *variant, dama_rule_set rule_set, const char *fen);

/* The one legal move that `text` fits. */
dama_move move_of(const dama_turn *turn, const char *text);
/* Plays moves that are separated by spaces. */
void play_moves(dama_game *game, const char *moves);
dama_text fen_of(const dama_game *game);

#define expect_contains(text, part) \
    cr_expect(strstr(text, part), "'%s' is not in: %s", (const char *)(part), (const char *)(text))

#endif
