/* Quick self-play, to show an inventor what kind of game it is. */
#include "checker.h"

#include "tools/match/elo.h"

#include "support/memory.h"
#include "support/random.h"

enum {
    GAMES = 200,
    QUICK_GAMES = 10,
    NODES = 2000,
    RANDOM_PLIES = 2
};

typedef struct survey {
    size_t games, plies, moves, draws, unfinished;
    sample first_mover;
} survey;

static bool play_game(checker *c, dama_engine *engine, dama_game *game, survey *s)
{
    dama_request request = { .seed = random_next(&c->random),
                             .limits = &(dama_limits){ .nodes = NODES },
                             .interrupted = heartbeat,
                             .context = c };
    while (dama_game_outcome(game).result == DAMA_ONGOING &&
           dama_game_ply(game) < USUAL_MAX_PLIES) {
        const dama_turn *turn = dama_game_turn(game);
        dama_line line = { .moves = {
                               turn->legal.moves[random_below(&c->random, turn->legal.count)] } };
        note_position(c, &turn->position);
        s->plies++;
        s->moves += turn->legal.count;
        if ((dama_game_ply(game) >= RANDOM_PLIES &&
             !dama_engine_search(engine, game, &request, &line, &c->fault)) ||
            !dama_game_play(game, &line.moves[0], &c->fault))
            return false;
    }

    dama_result result = dama_game_outcome(game).result;
    bool decided = result == DAMA_WHITE_WINS || result == DAMA_BLACK_WINS;
    s->games++;
    s->draws += !decided;
    s->unfinished += result == DAMA_ONGOING;
    sample_add(&s->first_mover, 1,
               decided ? result == dama_win_for(c->variant->start.turn, DAMA_NO_REASON).result
                       : 0.5);
    return true;
}

static void print_survey(checker *c, const survey *s)
{
    double length = (double)s->plies / (double)s->games,
           branching = (double)s->moves / (double)s->plies;
    double draws = (double)s->draws / (double)s->games;
    estimate first = sample_estimate(&s->first_mover);

    if (c->task->json) {
        progress_clear(&c->line);
        print_json(json_pack(
            "{ss sI sf so sf sI sf sf sf}", "stage", c->stage, "games", (json_int_t)s->games,
            "mean_plies", length, "branching", json_finite(branching), "draw_rate", draws,
            "unfinished", (json_int_t)s->unfinished, "first_mover_points", first.score,
            "first_mover_low", first.score_low, "first_mover_high", first.score_high));
        return;
    }
    report_stage(c, "%zu games at %d nodes a move, under tournament rules", s->games, NODES);
    printf("  game length        %.0f plies\n", length);
    printf("  branching          %.1f moves a turn\n", branching);
    printf("  draws              %.0f%%, with %zu games cut off at %d plies\n", 100 * draws,
           s->unfinished, USUAL_MAX_PLIES);
    printf("  first mover scores %.0f%% (95%% interval: %.0f to %.0f)\n", 100 * first.score,
           100 * first.score_low, 100 * first.score_high);
}

bool survey_by_self_play(checker *c)
{
    begin_stage(c, "self-play");
    const dama_level *analyst = dama_setup_analyst(c->setup, c->variant, NULL, &c->fault);
    if (!analyst)
        return false;
    dama_level level = *analyst;
    level.threads = 1;
    level.tablebase = NULL; /* or each draft of the rules would leave tables behind */

    dama_engine *engine = dama_engine_new(c->variant, &level);
    survey s = { 0 };
    bool sound = true;
    while (sound && s.games < (c->quick ? QUICK_GAMES : GAMES)) {
        dama_game *game = allocated(dama_game_new(c->variant, DAMA_TOURNAMENT, NULL));
        sound = engine ? play_game(c, engine, game, &s) : fault(c, "out of memory");
        dama_game_free(game);
    }
    dama_engine_free(engine);
    if (sound)
        print_survey(c, &s);
    return sound;
}
