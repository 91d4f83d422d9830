#include "openings.h"

#include "tools/lines.h"

#include "support/memory.h"
#include "support/random.h"

#include <dama/private/notation.h>
#include <dama/private/variant.h>

#include <limits.h>

enum {
    OPENING_PLIES = 6,
    ATTEMPTS = 100,
    JUDGING_NODES = 3000,
    LEVEL_ENOUGH = 30
};

static bool is_ongoing(const dama_game *game)
{
    return dama_game_outcome(game).result == DAMA_ONGOING;
}

/* A move can have a colon too, but never straight after a first letter. */
static bool is_fen(const char *line)
{
    return line[0] == '[' || (g_ascii_isalpha(line[0]) && line[1 + strspn(line + 1, " ")] == ':');
}

static bool play_written_moves(dama_game *game, char *line, dama_error *err)
{
    char *rest = NULL;
    for (char *word = strtok_r(line, " ", &rest); word; word = strtok_r(NULL, " ", &rest)) {
        char *after_number = word + strspn(word, "0123456789");
        dama_move move;
        if (*after_number == '.')
            word = after_number + strspn(after_number, ".");
        if (*word && !(dama_move_read(dama_game_turn(game), word, &move, err) &&
                       dama_game_play(game, &move, err)))
            return false;
    }
    return true;
}

/* `fen` or `moves` may be NULL. */
static bool add_opening(const match_terms *terms, GPtrArray *list, const char *fen, char *moves,
                        dama_error *err)
{
    dama_position start = terms->variant->start;
    if (fen && !dama_fen_read_typed(terms->variant, fen, &start, err))
        return false;
    dama_game *game = allocated(dama_game_new(terms->variant, terms->rule_set, &start));
    g_ptr_array_add(list, game);
    return (!moves || play_written_moves(game, moves, err)) &&
           (is_ongoing(game) || dama_fail(err, "the game is already over"));
}

static bool add_lines(const match_terms *terms, GPtrArray *list, const char *path, dama_error *err)
{
    line_reader lines = lines_open(path);
    bool good = true;
    while (good && lines_next(&lines)) {
        char *line = lines.text + strspn(lines.text, " ");
        line[strcspn(line, "#")] = '\0';
        bool fen = is_fen(line);
        if (lines.flaw ||
            (*line && !add_opening(terms, list, fen ? line : NULL, fen ? NULL : line, err)))
            good = dama_fail(err, "%s:%zu: %s", lines.name, lines.number,
                             lines.flaw ? lines.flaw : err->message);
    }
    return lines_close(&lines, err) && good &&
           (list->len || dama_fail(err, "%s has no openings", lines.name));
}

static void free_game(void *game)
{
    dama_game_free(game);
}

GPtrArray *openings_read(const match_terms *terms, const task *t)
{
    const char *fen = option_text(t->options, "fen");
    const char *path = fen && strcmp(fen, "-") == 0 ? fen : option_text(t->options, "openings");
    g_autoptr(GPtrArray) list = g_ptr_array_new_with_free_func(free_game);
    bool read = path ? add_lines(terms, list, path, t->err)
                     : !fen || add_opening(terms, list, fen, NULL, t->err);
    return read ? g_steal_pointer(&list) : NULL;
}

static dama_game *random_opening(const match_terms *terms, uint64_t *random)
{
    dama_game *game = allocated(dama_game_new(terms->variant, terms->rule_set, NULL));
    for (int ply = 0; ply < OPENING_PLIES && is_ongoing(game); ply++) {
        const dama_move_list *legal = &dama_game_turn(game)->legal;
        if (!dama_game_play(game, &legal->moves[random_below(random, legal->count)], NULL))
            allocated(NULL);
    }
    return game;
}

/* INT_MAX for a game that is over, or whose rules have failed, which the referee will report. */
static int imbalance(dama_engine *judge, const dama_game *game)
{
    dama_request request = { .analyse = true, .limits = &(dama_limits){ .nodes = JUDGING_NODES } };
    dama_line line;
    if (is_ongoing(game) && dama_engine_search(judge, game, &request, &line, NULL))
        return abs(line.score);
    if (is_ongoing(game) && dama_variant_is_sound(dama_game_variant(game), NULL))
        allocated(NULL);
    return INT_MAX;
}

/* A seed must give the same openings to both games of a pair, and whatever has been learned or
 * solved since the last match. */
static dama_level steady(dama_level level)
{
    level.threads = 1;
    level.tablebase = NULL;
    level.weights.network = NULL;
    level.margins[DAMA_MARGIN_PRUNE] = 0;
    level.margins[DAMA_MARGIN_FUTILITY] = 0;
    level.margins[DAMA_MARGIN_ANSWER_THREATS] = 0;
    return level;
}

/* A few random moves that leave the game about level, or none if they always end it. */
dama_game *opening_for(const match_terms *terms, const GPtrArray *given, size_t number)
{
    if (given->len)
        return allocated(dama_game_copy(given->pdata[number / 2 % given->len]));

    dama_level level = steady(*terms->judge);
    dama_engine *judge = allocated(dama_engine_new(terms->variant, &level));
    dama_game *best = allocated(dama_game_new(terms->variant, terms->rule_set, NULL));
    uint64_t random = dama_hash_mix(dama_hash_mix(1, terms->seed), number / 2);
    for (int attempt = 0, least = INT_MAX; attempt < ATTEMPTS && least > LEVEL_ENOUGH; attempt++) {
        dama_game *game = random_opening(terms, &random);
        int off = imbalance(judge, game);
        dama_game_free(off < least ? best : game);
        best = off < least ? game : best;
        least = MIN(least, off);
    }
    dama_engine_free(judge);
    return best;
}
