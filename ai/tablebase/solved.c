/* Answering for a position that the tables hold. */
#include "question.h"

#include "choices.h"
#include "eval/evaluator.h"
#include "worth.h"

#include "support/clock.h"

typedef struct solved {
    const question *question;
    tablebase_view view;
    dama_game *game; /* a copy, to try moves on */
    choice *choices;
    size_t count;
} solved;

/* A win or a loss is followed by best play on both sides. A draw has too many ways to go on. */
static void follow(const solved *s, const choice *first, dama_line *line)
{
    size_t ply = dama_game_ply(s->game);
    line->moves[0] = first->move;
    line->length = 1;
    while (abs(first->prospect.worth) > WORTH_FAR && line->length < DAMA_MAX_PV &&
           dama_game_play(s->game, &line->moves[line->length - 1], NULL) &&
           dama_game_outcome(s->game).result == DAMA_ONGOING) {
        choice *next = choices_of(s->view.shelf, s->game, s->question->request.seed);
        if (!next)
            break;
        line->moves[line->length++] = next->move;
        free(next);
    }
    dama_game_seek(s->game, ply);
}

static dama_line line_of(const solved *s, const choice *c)
{
    dama_line line = {
        .score = prospect_score(c->prospect, 0),
        .verdict = prospect_verdict(c->prospect),
        .depth = 1,
    };
    follow(s, c, &line);
    return line;
}

static const choice *choice_for(const solved *s, const dama_line *line)
{
    const choice *c = s->choices;
    while (!dama_move_equal(&c->move, &line->moves[0]))
        c++;
    return c;
}

/* Whether a move that the search likes is as good as the tables' first choice. */
static bool is_as_good(const solved *s, const choice *c, const dama_line *searched)
{
    prospect best = s->choices->prospect;
    if (prospect_verdict(c->prospect) != prospect_verdict(best))
        return false;
    /* A loser does best to trust the search, but for a defence too long for it to see. */
    if (best.worth < 0)
        return searched->score < -DAMA_DECISIVE || worth_distance(best.worth) <= searched->depth;
    /* A winner who goes only to new positions cannot go round in circles. */
    return c->prospect.worth == best.worth || (searched->score > DAMA_DECISIVE && !c->repeats);
}

static dama_line decided_line(const solved *s, const dama_line *searched)
{
    const choice *c = choice_for(s, searched);
    if (!is_as_good(s, c, searched))
        return line_of(s, s->choices);
    bool sees_the_end = searched->score * worth_sign(c->prospect.worth) > DAMA_DECISIVE;
    return sees_the_end ? *searched : line_of(s, c);
}

static void report_lines(const solved *s, const dama_line *best)
{
    const question *q = s->question;
    int rank = 1;
    question_report(q, best);
    for (size_t i = 0; i < s->count && rank < q->request.lines; i++) {
        if (dama_move_equal(&s->choices[i].move, &best->moves[0]))
            continue;
        dama_line line = line_of(s, &s->choices[i]);
        line.rank = ++rank;
        line.depth = best->depth;
        line.nodes = best->nodes;
        line.seconds = clock_now() - q->started;
        question_report(q, &line);
    }
}

/* The nearest conversion is not always the quickest win, nor does it tell how far off the end is.
 * A brief search without the tables knows better, once that end is near. */
static bool answer_proven(const solved *s, dama_line *best)
{
    dama_verdict verdict = prospect_verdict(s->choices->prospect);
    dama_line searched = { 0 };
    if (verdict != DAMA_DRAWN && !question_glance(s->question, (tablebase_view){ 0 }, &searched))
        return false;

    *best = verdict == DAMA_DRAWN ? line_of(s, s->choices) : decided_line(s, &searched);
    best->rank = 1;
    best->verdict = verdict;
    best->nodes = searched.nodes + s->count;
    best->seconds = clock_now() - s->question->started;
    report_lines(s, best);
    return true;
}

/* A count or a repetition may yet draw the game. The search sees those exactly; if it finds no
 * win, the best chance for either side is still the move that the tables like best. A list of
 * several lines is left as the search ranked it. */
static bool answer_unproven(const solved *s, dama_line *best)
{
    if (!question_search(s->question, s->view, best))
        return false;
    prospect searched = choice_for(s, best)->prospect, wanted = s->choices->prospect;
    bool agrees = searched.worth == wanted.worth && !searched.proven;
    if (agrees || best->score > EVALUATION_LIMIT || s->question->request.lines > 1)
        return true;

    follow(s, s->choices, best);
    best->nodes += s->count;
    question_report(s->question, best);
    return true;
}

bool question_answer_in(const question *q, tablebase_view view, dama_line *best)
{
    solved s = { q, view, .count = dama_game_turn(q->game)->legal.count };
    if (view.shelf && dama_game_outcome(q->game).result == DAMA_ONGOING &&
        prospect_of(view.shelf, q->game).worth != WORTH_UNKNOWN)
        s.game = dama_game_copy(q->game);
    if (s.game)
        s.choices = choices_of(view.shelf, s.game, q->request.seed);

    bool done = false;
    if (!s.choices)
        done = question_approach(q, view, best);
    else
        done = s.choices->prospect.proven ? answer_proven(&s, best) : answer_unproven(&s, best);
    free(s.choices);
    dama_game_free(s.game);
    return done;
}
