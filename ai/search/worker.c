#include "worker.h"

#include <dama/private/turn.h>

#include <string.h>

enum {
    NODES_BETWEEN_POLLS = 2048,
    LONG_FIRST_LOOK = 50000 /* nodes */
};

static void set_root(worker *w, const dama_game *game)
{
    size_t now = dama_game_ply(game);
    frame *root = &w->frames[0];

    root->position = dama_game_at(game, now)->position;
    root->draw = dama_game_at(game, now)->draw;
    root->draw.repeats = 0; /* the search finds repetitions by itself */
    root->psqt = psqt_sum(w->search->evaluator, &root->position) - w->search->style_bias;
    root->gained = root->reversible = 0;
    w->hashes[PAST_PLIES] = dama_position_hash(&root->position);
    for (; now > 0 && root->reversible < PAST_PLIES; now--) {
        const dama_position *before = &dama_game_at(game, now - 1)->position;
        if (!is_reversible(w, before, &dama_game_at(game, now)->move))
            break;
        w->hashes[PAST_PLIES - ++root->reversible] = dama_position_hash(before);
    }
}

/* A side that has no men to move, or that has let half of a count go by, has no cheap way to
 * restart it. */
static dama_outcome stalled_count(const dama_game *game)
{
    const dama_position *position = &dama_game_turn(game)->position;
    dama_outcome outcome = dama_game_outcome(game);
    bool stalled =
        !dama_set_any(dama_men_of(position, position->turn)) || 2 * outcome.count >= outcome.limit;
    bool wants_material = dama_game_variant(game)->facts->goal != DAMA_GOAL_LOSE_ALL;
    return stalled && wants_material && outcome.result == DAMA_ONGOING ? outcome
                                                                       : (dama_outcome){ 0 };
}

static bool level_overlooks(const dama_level *level)
{
    const int *margins = level->margins;
    return margins[DAMA_MARGIN_MISS_ANY] || margins[DAMA_MARGIN_MISS_LONG] ||
           margins[DAMA_MARGIN_MISS_BACKWARD] || margins[DAMA_MARGIN_MISS_SACRIFICE];
}

void worker_begin(worker *w, search *s, int id)
{
    w->search = s;
    w->id = id;
    w->variant = dama_game_variant(s->game);
    w->rule_set = dama_game_rule_set(s->game);
    w->margins = s->level->margins;
    w->overlooks = level_overlooks(s->level);
    w->contempt = s->level->weights.terms[DAMA_OWN][DAMA_TERM_CONTEMPT];
    w->men_retreat = w->variant->facts->man.moves & (DAMA_BACKWARD | DAMA_BACKWARD_DIAGONAL) ||
                     w->variant->failure; /* a script's hook may send a man anywhere */
    w->stopped = w->has_answer = false;
    w->nodes = w->counted_nodes = w->next_poll = 0;
    memset(&w->history, 0, sizeof w->history);
    evaluator_reset(s->evaluator, w->accumulators);
    w->stalled = stalled_count(s->game);
    set_root(w, s->game);
}

void worker_release(worker *w)
{
    for (int ply = 0; ply < MAX_PLY; ply++)
        dama_move_list_free(&w->frames[ply].moves);
}

/* A move chosen without one look at each could be any blunder. So no limit ends that look, and an
 * interruption only if it drags on. */
static bool must_stop(const worker *w, uint64_t nodes)
{
    const search *s = w->search;
    if ((w->has_answer || w->nodes >= LONG_FIRST_LOOK) && s->request->interrupted &&
        s->request->interrupted(s->request->context))
        return true;
    if (!w->has_answer)
        return false;
    return (s->limits.nodes && nodes >= s->limits.nodes) || is_time_up(s->timer);
}

void worker_poll(worker *w)
{
    search *s = w->search;
    uint64_t fresh = w->nodes - w->counted_nodes;
    uint64_t nodes = atomic_fetch_add(&s->nodes, fresh) + fresh;
    uint64_t wait = NODES_BETWEEN_POLLS;

    if (s->limits.nodes > nodes && s->limits.nodes - nodes < wait)
        wait = s->limits.nodes - nodes;
    w->counted_nodes = w->nodes;
    w->next_poll = w->nodes + wait;
    if (w->id == 0 && !s->stop && must_stop(w, nodes))
        s->stop = true;
    w->stopped = s->stop;
}

void worker_run_out_of_memory(worker *w)
{
    w->search->out_of_memory = true;
    w->search->stop = true;
    w->stopped = true;
}
