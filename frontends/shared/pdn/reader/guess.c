/* Working a variant out from the board and the moves. A short game is legal under many, so the
 * games that follow the first are heard too. */
#include "identify.h"

#include <stdlib.h>

enum {
    GAMES_HEARD = 64,
    /* In falling order of what they prove. */
    FOR_LEGAL_GAME = 100000,
    FOR_OWN_NOTATION = 50000,
    FOR_OWN_START = 2000,
    FOR_DEFAULT = 1200,
    FOR_LOW_GAME_TYPE = 100, /* less the type, since the best known were numbered first */
    /* For each piece and square: a large board's pieces seldom all fit on a small one. */
    AGAINST_SPARE_ROOM = 12
};

static bool uses_letters(const scan *game)
{
    if (game->square_count)
        return game->squares[0].file != 0;
    const written_tag *fen = scan_tag(game, "FEN");
    for (size_t i = 0; fen && i < fen->value.length; i++)
        if (fen->value.text[i] >= 'c' && fen->value.text[i] <= 'h')
            return true;
    return false;
}

static suspect suspect_of(const dama_setup *setup, const dama_variant *variant)
{
    long type = variant->game_type ? strtol(variant->game_type, NULL, 10) : FOR_LOW_GAME_TYPE;
    long prior = type > 0 && type < FOR_LOW_GAME_TYPE ? FOR_LOW_GAME_TYPE - type : 0;
    if (variant == dama_setup_variant(setup, NULL, NULL))
        prior += FOR_DEFAULT;
    suspect s = { variant, { prior, prior } };
    s.scores[variant->topology->algebraic] += FOR_OWN_NOTATION;
    return s;
}

static void hear(guesser *g, const scan *game, replay *r)
{
    bool set_up = scan_tag(game, "FEN") != NULL;
    for (suspect *s = g->suspects; s < g->suspects + g->count; s++) {
        if (!replay_game(r, game, s->variant))
            continue;
        long *score = &s->scores[uses_letters(game)];
        *score += FOR_LEGAL_GAME;
        if (set_up && dama_position_equal(&r->start, &s->variant->start))
            *score += FOR_OWN_START;
        else if (set_up && !game->moves)
            *score -= (long)AGAINST_SPARE_ROOM * dama_set_count(dama_occupied(&r->start)) *
                      s->variant->topology->count;
    }
}

static bool survey(guesser *g, const dama_setup *setup, const scan *first, replay *r)
{
    size_t count = 1;
    while (dama_setup_variant_at(setup, count))
        count++;
    if (!(g->suspects = calloc(count, sizeof *g->suspects)))
        return false;
    for (g->count = 0; g->count < count; g->count++)
        g->suspects[g->count] = suspect_of(setup, dama_setup_variant_at(setup, g->count));

    scan game = { 0 };
    const char *text = first->whole.text;
    for (int i = 0; i < GAMES_HEARD && scan_game(&game, text); i++) {
        r->starved |= game.fault == SCAN_NO_MEMORY;
        if (!game.fault && !variant_by_tags(setup, &game))
            hear(g, &game, r);
        text = game.whole.text + game.whole.length;
    }
    scan_free(&game);
    return true;
}

/* A game with no squares in it goes with the others, however those are written. */
static long score_for(const suspect *s, const scan *game, bool letters)
{
    bool blank = !game->square_count && !scan_tag(game, "FEN");
    return blank && s->scores[1] > s->scores[0] ? s->scores[1] : s->scores[letters];
}

static suspect *next_suspect(guesser *g, const scan *game)
{
    bool letters = uses_letters(game);
    suspect *best = NULL;
    for (suspect *s = g->suspects; s < g->suspects + g->count; s++)
        if (!s->tried && (!best || score_for(s, game, letters) > score_for(best, game, letters)))
            best = s;
    return best;
}

/* A capture that is only ambiguous is no sign of another variant. */
static size_t distance_reached(const replay *r)
{
    if (r->fault == REPLAY_FINE || r->fault == REPLAY_AMBIGUOUS)
        return SIZE_MAX;
    return r->fault == REPLAY_BAD_FEN ? 0 : 1 + r->moves.count;
}

bool guess_variant(guesser *g, const dama_setup *setup, const scan *game, replay *r)
{
    if (!g->suspects && !survey(g, setup, game, r))
        return false;
    for (size_t i = 0; i < g->count; i++)
        g->suspects[i].tried = false;

    const dama_variant *best = NULL;
    size_t furthest = 0;
    for (suspect *s; furthest < SIZE_MAX && (s = next_suspect(g, game)); s->tried = true) {
        replay_game(r, game, s->variant);
        if (!best || distance_reached(r) > furthest) {
            best = s->variant;
            furthest = distance_reached(r);
        }
    }
    if (best != r->variant)
        replay_game(r, game, best);
    return true;
}

void guesser_free(guesser *g)
{
    free(g->suspects);
}
