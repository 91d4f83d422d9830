#include "soak.h"

void check_line(const dama_game *game, size_t ply, const dama_move *moves, int count)
{
    dama_turn turn = { 0 };
    dama_turn_set(&turn, dama_game_variant(game), &dama_game_at(game, ply)->position);
    for (int i = 0; i < count; i++) {
        require(dama_turn_allows(&turn, &moves[i]), "move %d of a line from ply %zu is illegal",
                i + 1, ply);
        dama_turn_play(&turn, &moves[i]);
    }
    dama_turn_free(&turn);
}

static bool is_at_end(const dama_game *game)
{
    return dama_game_ply(game) == dama_game_length(game);
}

static void check_turn(const controller *c)
{
    bool computer_is_due =
        is_ongoing(c, NULL) && is_at_end(c->game) && controller_is_computer(c, side_to_move(c));
    require(!computer_is_due || controller_is_thinking(c), "the computer is not thinking");
    require(computer_is_due || c->job != JOB_MOVE, "the computer is thinking out of turn");
    require(!controller_draw_is_offered(c) || may_conclude(c, NULL),
            "a draw is on offer that cannot be agreed");

    const entry *e = controller_entry(c);
    const dama_position *position = &dama_game_turn(c->game)->position;
    require(!e->taps.count || (controller_may_move(c, NULL) &&
                               dama_set_has(position->pieces[position->turn], e->taps.cells[0])),
            "a piece is in hand that may not move");
}

static void check_clocks(const controller *c)
{
    bool due = controller_choices(c)->time.seconds && is_ongoing(c, NULL) && is_at_end(c->game) &&
               dama_game_ply(c->game) > 0 && !controller_in_variation(c);
    require(controller_clock_runs(c) == due, "the clock %s", due ? "has stopped" : "runs on");
}

static void check_analysis(const controller *c)
{
    const analysis *found = controller_analysis(c);
    for (size_t i = 0; found && i < found->count; i++) {
        const dama_line *line = &found->lines[i];
        check_line(c->game, dama_game_ply(c->game), line->moves, line->length);
        for (size_t better = 0; better < i; better++)
            require(found->lines[better].score >= line->score &&
                        !dama_move_equal(found->lines[better].moves, line->moves),
                    "the best lines are out of order, or repeat a move");
    }
}

static void check_review(const soak *s)
{
    const review *r = controller_review(s->c);
    const dama_game *game = real_game(s->c);
    size_t ply = controller_reviewed_ply(s->c);
    require(r || !controller_is_retrying(s->c), "a move is tried again without a review");
    if (!r)
        return;

    require(r->plies == dama_game_length(game) && fingerprint_of(game) == s->reviewed,
            "the review is of another game");
    if (ply == 0)
        return;
    const review_move *move = &r->moves[ply - 1];
    check_line(game, ply - 1, move->better.moves, move->better.length);
    check_line(game, ply - 1, move->missed.line.moves, move->missed.line.length);
    check_line(game, ply, move->allowed.line.moves, move->allowed.line.length);
}

static void check_variation(const soak *s)
{
    const controller *c = s->c;
    if (!controller_in_variation(c))
        return;
    require(fingerprint_of(real_game(c)) == s->set_aside, "a variation changed the game");
    for (size_t ply = 1; ply <= controller_variation_start(c); ply++)
        require(ply <= dama_game_length(c->game) &&
                    dama_move_equal(&dama_game_at(c->game, ply)->move,
                                    &dama_game_at(real_game(c), ply)->move),
                "the variation does not share ply %zu with the game", ply);
}

void check_invariants(soak *s)
{
    require(same_sight(s->shown, sight_of(s->c)), "the game changed without an event");
    check_turn(s->c);
    check_clocks(s->c);
    check_analysis(s->c);
    check_review(s);
    check_variation(s);
    check_autosave(s);
    look_around(s->c);
}
