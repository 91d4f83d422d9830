/* Helpers for the tests of endgame tables. */
#ifndef DAMA_TESTS_TABLEBASE_HELPERS_H
#define DAMA_TESTS_TABLEBASE_HELPERS_H

#include "support/testing.h"

#include <dama/engine.h>

/* Its tables are ten times as quick to build. */
#define SMALL_TURKISH "base = 'turkish', width = 6, height = 6, rows = 1, "
#define TWO_KINGS "W:WKf4,Ke6:BKf1"

/* A variant with these Lua fields. It lasts until the next one is made. */
const dama_variant *variant_with(const char *fields);

/* A handle on the test's own folder, which the caller frees. */
dama_tablebase *tables_of(const dama_variant *variant);
/* The same, after a build that must succeed. */
dama_tablebase *tables_built(const dama_variant *variant, dama_build build);

bool goes_on(const dama_game *game);
dama_verdict probe(dama_tablebase *tables, const dama_game *game);
dama_verdict verdict_on(dama_tablebase *tables, const dama_variant *variant, dama_rule_set rule_set,
                        const char *fen);

/* Each side has one of the pieces at least. */
dama_position random_position(const dama_variant *variant, int pieces, uint64_t *random);
void play_at_random(dama_game *game, uint64_t *random);

/* The line of an engine with these tables, and so few nodes that it could not do without. */
dama_line line_by(dama_tablebase *tables, const dama_game *game, dama_request request);
void play_by(dama_tablebase *tables, dama_game *game);
/* A report that keeps the last line of each rank in the array `lines`. */
void keep_line(void *lines, const dama_line *line);

/* Plays the reply that leaves the winner furthest from progress, or that puts the win in doubt. */
void resist(dama_tablebase *tables, dama_game *game);
/* For the side to move. The defender resists for as long as the tables allow, or with `random`
 * plays anything. */
void expect_a_win(dama_tablebase *tables, dama_game *game, uint64_t *random);

#endif
