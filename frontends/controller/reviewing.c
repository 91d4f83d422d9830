/* Reviewing the game, going from mistake to mistake, and judging a second try at one. */
#include "state.h"
#include "verdicts.h"

#include "common/i18n.h"

static bool is_stopped(void *context)
{
    const reviewer *r = context;
    return r->thread.stop;
}

static void on_progress(void *context, size_t done, size_t total)
{
    reviewer *r = context;
    r->percent = total ? (int)(100 * done / total) : 0;
    background_report(&r->thread);
}

static void work(void *context)
{
    reviewer *r = context;
    review_request request = { .interrupted = is_stopped, .progress = on_progress, .context = r };
    r->made = review_game(r->game, r->level, &request, &r->err);
}

static void clear(reviewer *r)
{
    background_cancel(&r->thread);
    review_free(r->made);
    dama_game_free(r->game);
    r->made = NULL;
    r->game = NULL;
    r->percent = 0;
}

/* Takes over `game`, which is NULL if memory ran out. */
static bool begin(controller *c, reviewer *r, dama_game *game, dama_error *err)
{
    clear(r);
    r->game = game;
    r->level = hint_level(c, err);
    if (r->level && game && background_start(&r->thread, work, r))
        return true;
    clear(r);
    return r->level && dama_fail(err, "there is not enough memory to review");
}

bool controller_start_review(controller *c, dama_error *err)
{
    if (dama_game_length(real_game(c)) == 0)
        return dama_fail(err, "%s", _("no move has been played"));
    if (variation_end(c, NULL))
        carry_on(c);
    return c->reviewer.game || begin(c, &c->reviewer, dama_game_copy(c->game), err);
}

void controller_end_review(controller *c)
{
    clear(&c->reviewer);
    clear(&c->judge);
    c->aside.retried = 0;
}

int controller_review_progress(const controller *c)
{
    return c->reviewer.thread.busy ? c->reviewer.percent : -1;
}

const review *controller_review(const controller *c)
{
    return c->reviewer.thread.busy ? NULL : c->reviewer.made;
}

const dama_game *controller_reviewed_game(const controller *c)
{
    return real_game(c);
}

/* Whether the thread has just ended well. */
static bool collect(controller *c, reviewer *r)
{
    if (!r->thread.busy || !r->thread.done)
        return false;
    background_finish(&r->thread);
    if (r->made)
        return true;
    announce(c, r->thread.stop ? EVENT_MESSAGE : EVENT_WARNING,
             r->thread.stop ? _("The review was stopped.") : r->err.message);
    clear(r);
    return false;
}

void review_poll(controller *c)
{
    if (collect(c, &c->reviewer))
        announce(c, EVENT_REVIEWED, "");
    if (collect(c, &c->judge))
        announce(c, EVENT_JUDGED, controller_judgement(c).text);
}

size_t controller_next_mistake(const controller *c, size_t ply)
{
    const review *r = controller_review(c);
    for (size_t step = 0; r && step < r->plies; step++)
        if (review_is_notable(&r->moves[(ply + step) % r->plies]))
            return (ply + step) % r->plies + 1;
    return 0;
}

size_t controller_reviewed_ply(const controller *c)
{
    return c->aside.retried ? c->aside.retried : dama_game_ply(real_game(c));
}

static bool has_review(const controller *c, dama_error *err)
{
    return controller_review(c) || dama_fail(err, "%s", _("the game has not been reviewed"));
}

bool go_to_mistake(controller *c, dama_error *err)
{
    size_t ply = controller_next_mistake(c, controller_reviewed_ply(c));
    if (!has_review(c, err))
        return false;
    if (!ply)
        return dama_fail(err, "%s", _("the review found no mistake"));
    variation_end(c, NULL);
    return controller_seek(c, ply, err);
}

/* Begins a variation from `start`, which will return to the move at `ply`. */
static bool branch_beside(controller *c, size_t ply, size_t start, const review_line *line,
                          dama_error *err)
{
    variation_end(c, NULL);
    if (!controller_seek(c, start, err) ||
        !controller_try(c, line->moves, (size_t)line->length, err))
        return false;
    return dama_game_seek(c->aside.game, ply) || dama_fail(err, "out of memory");
}

static bool is_reviewed_move(const controller *c, size_t ply, dama_error *err)
{
    return has_review(c, err) && ((ply > 0 && ply <= controller_review(c)->plies) ||
                                  dama_fail(err, "%s", _("the game has no such move")));
}

bool controller_retry(controller *c, size_t ply, dama_error *err)
{
    if (!is_reviewed_move(c, ply, err))
        return false;
    controller_stop_analysing(c); /* which would give the answer away */
    if (!branch_beside(c, ply, ply - 1, &(review_line){ 0 }, err))
        return false;
    c->aside.retried = ply;
    return true;
}

bool controller_show_better(controller *c, size_t ply, dama_error *err)
{
    if (!is_reviewed_move(c, ply, err))
        return false;
    const review_move *move = &controller_review(c)->moves[ply - 1];
    const review_line *line = move->missed.line.length ? &move->missed.line : &move->better;
    if (!line->length)
        return dama_fail(err, "%s", _("the review found no better move"));
    return branch_beside(c, ply, ply - 1, line, err);
}

bool controller_show_shot(controller *c, size_t ply, dama_error *err)
{
    if (!is_reviewed_move(c, ply, err))
        return false;
    const review_line *line = &controller_review(c)->moves[ply - 1].allowed.line;
    if (!line->length)
        return dama_fail(err, "%s", _("that move allows no shot"));
    return branch_beside(c, ply, ply, line, err);
}

bool controller_is_retrying(const controller *c)
{
    return c->aside.retried != 0;
}

void judgement_forget(controller *c)
{
    clear(&c->judge);
}

/* The try is reviewed as a game of one move. */
void judge_any_retry(controller *c)
{
    size_t ply = dama_game_ply(c->game);
    if (ply != c->aside.retried || ply != controller_variation_start(c) + 1)
        return;

    dama_error err = { "" };
    dama_game *game = dama_game_new(c->choices.variant, c->choices.rule_set,
                                    &dama_game_at(c->game, ply - 1)->position);
    if (game && !dama_game_play(game, &dama_game_at(c->game, ply)->move, NULL)) {
        dama_game_free(game);
        game = NULL;
    }
    if (!begin(c, &c->judge, game, &err))
        announce(c, EVENT_WARNING, err.message);
}

dama_text controller_judgement(const controller *c)
{
    const review *made = c->judge.thread.busy ? NULL : c->judge.made;
    if (!made || made->plies == 0)
        return (dama_text){ "" };

    const review_move *first = &controller_review(c)->moves[c->aside.retried - 1];
    return verdict_on_retry(first, &dama_game_at(c->aside.game, c->aside.retried)->move,
                            made->moves, &dama_game_at(c->judge.game, 1)->move);
}
