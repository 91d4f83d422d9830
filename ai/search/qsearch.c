/* The quiescence search: a position is only scored once nothing has to be captured. */
#include "frame.h"

int search_horizon(worker *w, int ply, int alpha, int beta, int beyond)
{
    bool vigilant = !beyond && w->margins[DAMA_MARGIN_ANSWER_THREATS];
    frame *f = &w->frames[ply];
    dama_outcome standing = outcome_of(w, f, true);
    int score = 0;
    if (is_known(w, ply, standing, &score))
        return score;
    if (ply == MAX_PLY - 1 || (beyond && beyond == w->margins[DAMA_MARGIN_CAPTURE_PLIES]))
        return static_score(w, f, standing);

    dama_side us = f->position.turn;
    if (!must_capture(w, f, us) && !(vigilant && must_capture(w, f, dama_opponent(us))))
        return static_score(w, f, standing);
    generate(w, f);
    if (!f->moves.count)
        return final_score(w, ply);

    int best = -INFINITE;
    for (size_t i = 0; i < f->moves.count && best < beta && !w->stopped; i++) {
        search_enter(w, ply, &f->moves.moves[i], 0);
        score = -search_horizon(w, ply + 1, -beta, -greater(alpha, best), beyond + 1);
        if (score > greater(alpha, best) && beta - alpha > 1)
            keep_line(w, ply, &f->moves.moves[i]);
        best = greater(best, score);
    }
    return best;
}
