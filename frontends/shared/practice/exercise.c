#include "exercise.h"

#include "shared/text/i18n.h"
#include "shared/text/words.h"

#include "support/memory.h"
#include "support/strbuf.h"

#include <dama/private/turn.h>

#include <string.h>

#define WINNING_CHANCES 0.9

static void append(exercise *e, const dama_move *move)
{
    if (!dama_move_list_add(&e->line, move))
        allocated(NULL);
}

exercise exercise_new(exercise_kind kind, const dama_variant *variant, const dama_position *start,
                      const dama_move *moves, size_t count)
{
    exercise e = { kind, variant, start->turn, *start, start->turn != variant->start.turn };
    for (size_t i = 0; i < count; i++)
        append(&e, &moves[i]);
    return e;
}

exercise exercise_of_puzzle(const dama_variant *variant, const puzzle *p)
{
    exercise e = exercise_new(EXERCISE_PUZZLE, variant, &p->start, p->solution.moves,
                              (size_t)p->solution.length);
    e.themes = p->themes;
    e.difficulty = p->difficulty;
    return e;
}

exercise exercise_of_step(const dama_variant *variant, const lesson_step *step)
{
    exercise e = exercise_new(EXERCISE_LESSON, variant, &step->start, &step->move, 1);
    e.step = *step;
    return e;
}

exercise exercise_of_game(exercise_kind kind, const game_tree *tree, const node *from)
{
    exercise e = exercise_new(kind, tree->variant, &from->position, NULL, 0);
    e.half = from->half;
    for (const node *n = from; n != tree->end && !n->child->is_setup; n = n->child)
        append(&e, &n->child->move);
    return e;
}

/* A shot is to be played to its end. Of any other line, only the first move is sure. */
exercise exercise_of_mistake(const dama_variant *variant, const node *played,
                             const review_move *judged)
{
    bool is_shot = judged->missed.line.length > 0;
    const review_line *line = is_shot ? &judged->missed.line : &judged->better;
    exercise e = exercise_new(EXERCISE_MISTAKE, variant, &played->parent->position, line->moves,
                              is_shot ? (size_t)line->length : 1);
    e.themes = (unsigned)is_shot << PUZZLE_SHOT;
    e.mistake = played->move;
    return e;
}

void exercise_free(exercise *e)
{
    dama_move_list_free(&e->line);
    free(e->feedback.detail);
    *e = (exercise){ 0 };
}

static bool is_named(const game_tree *tree, dama_side side)
{
    const char *name = tree_player(tree, side);
    return name && name[strspn(name, " ?-")];
}

bool tree_is_problem(const game_tree *tree, bool among_others)
{
    const node *root = tree->root;
    dama_result result = tree->outcome.result;
    return !dama_position_equal(&root->position, &tree->variant->start) && root != tree->end &&
           !root->child->is_setup && !(is_named(tree, DAMA_WHITE) && is_named(tree, DAMA_BLACK)) &&
           (result == dama_win_for(root->position.turn, DAMA_NO_REASON).result ||
            (result == DAMA_ONGOING && among_others));
}

/* Takes over `detail`. */
static void say(exercise *e, bool is_praise, const char *title, char *detail)
{
    free(e->feedback.detail);
    e->feedback = (feedback){ title, .is_praise = is_praise };
    e->feedback.detail = detail;
}

static char *final_score(const exercise *e)
{
    return strf(_("You scored %d of %d points, and found %d of %d moves."), e->points,
                FULL_POINTS * e->guesses, e->matches, e->guesses);
}

static void finish(exercise *e)
{
    e->phase = PHASE_DONE;
    if (e->kind == EXERCISE_GUESS)
        say(e, true, _("That was the last move"), final_score(e));
    else if (e->kind == EXERCISE_LESSON)
        say(e, true, _("Well done!"), e->step.help ? strf("%s", e->step.help) : NULL);
    else if (e->shown)
        say(e, false, _("That is the solution"), strf("%s", _("It will come back later.")));
    else
        say(e, true, _("Solved!"), e->missed ? strf("%s", _("It will come back later.")) : NULL);
}

static void advance(exercise *e)
{
    e->hint = HINT_NONE;
    if (++e->played == e->line.count)
        finish(e);
}

/* There is nothing to guess about a forced move. */
const dama_move *exercise_reply(const exercise *e, const dama_turn *turn, size_t ply)
{
    if (e->phase == PHASE_REFUTING)
        return &e->refutation.moves[ply - e->played - 1];
    bool is_given = turn->position.turn != e->side || ply < e->shown ||
                    (e->kind == EXERCISE_GUESS && turn->legal.count == 1);
    return e->phase == PHASE_ASKING && is_given ? &e->line.moves[ply] : NULL;
}

void exercise_replied(exercise *e, size_t ply)
{
    if (e->phase == PHASE_ASKING)
        advance(e);
    else if (ply - e->played > (size_t)e->refutation.length)
        e->phase = PHASE_REFUTED;
}

/* Returns the points, which a hint cuts down. */
static int score_guess(exercise *e, int points)
{
    int most = e->hint == HINT_MOVE ? 0 : e->hint == HINT_PIECE ? 1 : FULL_POINTS;
    points = points < most ? points : most;
    e->guesses++;
    e->points += points;
    return points;
}

static char *points_text(int points)
{
    return strf(PLURAL("%d point.", "%d points.", points), points);
}

void exercise_try(exercise *e, const node *tried)
{
    bool is_right = e->kind == EXERCISE_LESSON
                        ? lesson_accepts(&e->step, &tried->move)
                        : dama_move_equal(&tried->move, &e->line.moves[e->played]);
    if (is_right && e->kind == EXERCISE_GUESS) {
        e->matches++;
        say(e, true, _("Yes, that was played"), points_text(score_guess(e, FULL_POINTS)));
    } else if (is_right) {
        say(e, true, _("Right! Go on"), NULL);
    } else if (e->kind == EXERCISE_LESSON) {
        e->phase = PHASE_RETRACTING;
        say(e, false, _("Try another move"), lesson_task(e->variant, &e->step));
    } else {
        e->phase = PHASE_JUDGING;
        e->missed |= e->kind == EXERCISE_PUZZLE;
        say(e, false, NULL, NULL);
    }
    if (is_right)
        advance(e);
}

static void judge_guess(exercise *e, const node *tried, review_verdict verdict)
{
    static const char *const titles[REVIEW_VERDICTS] = { N_("Also a good move"),
                                                         N_("An inaccuracy"), N_("A mistake"),
                                                         N_("A blunder") };
    static const int points[REVIEW_VERDICTS] = { FULL_POINTS - 1, FULL_POINTS - 2 };
    const dama_position *before = &tried->parent->position;
    autofree char *score = points_text(score_guess(e, points[verdict]));
    say(e, verdict == REVIEW_GOOD, _(titles[verdict]),
        strf(_("%s You guessed %s, and the game went %s."), score,
             dama_move_write_at(e->variant, before, &tried->move).text,
             dama_move_write_at(e->variant, before, &e->line.moves[e->played]).text));
    e->phase = PHASE_RETRACTING;
    e->shown = e->played + 1;
}

/* The answer, and the captures that follow from it: a longer line would be only a forecast. */
static review_line refutation_in(const review *second)
{
    review_line line = second->sequel;
    if (second->moves->allowed.line.length)
        return second->moves->allowed.line;
    int length = line.length > 0;
    while (length < line.length && dama_set_any(line.moves[length].captured))
        length++;
    line.length = length;
    return line;
}

static char *moves_in_a_row(const dama_variant *variant, dama_position now, const review_line *line)
{
    strbuf text = { 0 };
    for (int i = 0; i < line->length; now = dama_play(variant, &now, &line->moves[i++]))
        strbuf_addf(&text, "%s%s", i ? " " : "",
                    dama_move_write_at(variant, &now, &line->moves[i]).text);
    return strbuf_take(&text);
}

static void refute(exercise *e, const node *tried, const review *second)
{
    review_line *line = &e->refutation;
    *line = refutation_in(second);
    autofree char *answer = moves_in_a_row(e->variant, tried->position, line);
    dama_text move = dama_move_write_at(e->variant, &tried->parent->position, &tried->move);
    e->missed = true;
    e->phase = line->length ? PHASE_REFUTING : PHASE_REFUTED;
    say(e, false, _("Not that one"),
        line->length ? strf(_("%s is answered by %s."), move.text, answer)
                     : strf(_("%s ends the game."), move.text));
}

static bool is_as_good(const exercise *e, const node *tried, const review_move *judged)
{
    double chances = e->side == DAMA_WHITE ? judged->after.chances : 1 - judged->after.chances;
    if (e->kind == EXERCISE_MISTAKE)
        return judged->verdict == REVIEW_GOOD && !judged->missed.line.length &&
               (e->played > 0 || !dama_move_equal(&tried->move, &e->mistake));
    return e->kind == EXERCISE_PROBLEM && judged->verdict == REVIEW_GOOD &&
           chances >= WINNING_CHANCES;
}

void exercise_judge(exercise *e, const node *tried, const review *second)
{
    if (e->kind == EXERCISE_GUESS) {
        judge_guess(e, tried, second->moves->verdict);
    } else if (!is_as_good(e, tried, second->moves)) {
        refute(e, tried, second);
    } else if (e->kind == EXERCISE_MISTAKE || e->played + 2 >= e->line.count) {
        finish(e);
    } else {
        e->phase = PHASE_RETRACTING;
        say(e, true, _("That wins too"), strf("%s", _("Now look for the author's move.")));
    }
}

void exercise_resume(exercise *e)
{
    if (e->phase != PHASE_RETRACTING)
        say(e, false, NULL, NULL);
    e->phase = PHASE_ASKING;
}

/* The rarest theme says the most. */
static const char *idea_of(unsigned themes)
{
    static const char *const ideas[PUZZLE_THEMES] = {
        [PUZZLE_SHOT] = N_("Give pieces away, and take back more."),
        [PUZZLE_MAJORITY] = N_("The rules will choose which capture your opponent makes."),
        [PUZZLE_BREAKTHROUGH] = N_("Clear the way for a man to be crowned."),
        [PUZZLE_KING_TRAP] = N_("A king can be caught."),
    };
    for (int theme = PUZZLE_THEMES; theme--;)
        if (themes >> theme & 1 && ideas[theme])
            return _(ideas[theme]);
    return NULL;
}

exercise_hint exercise_give_hint(exercise *e)
{
    const dama_move *move = &e->line.moves[e->played];
    const char *idea = e->played ? NULL : idea_of(e->themes);
    if (e->kind == EXERCISE_LESSON || e->hint >= HINT_PIECE) {
        e->hint = HINT_MOVE;
        say(e, false, NULL, NULL);
    } else if (idea && e->hint == HINT_NONE) {
        e->hint = HINT_IDEA;
        say(e, false, _("Hint"), strf("%s", idea));
    } else {
        e->hint = HINT_PIECE;
        say(e, false, _("Hint"),
            strf(_("Move the piece on %s."), e->variant->topology->square[move->from].name));
    }
    e->missed |= e->hint > HINT_IDEA;
    return e->hint;
}

void exercise_give_up(exercise *e)
{
    bool guesses = e->kind == EXERCISE_GUESS;
    e->missed = true;
    e->shown = guesses ? e->played + 1 : e->line.count;
    e->guesses += guesses;
    say(e, false, guesses ? NULL : _("The solution"), NULL);
}

feedback exercise_task(const exercise *e)
{
    bool white = e->side == DAMA_WHITE;
    if (e->kind == EXERCISE_LESSON)
        return (feedback){ lesson_heading(&e->step), lesson_task(e->variant, &e->step) };
    if (e->kind == EXERCISE_GUESS)
        return (feedback){ white ? _("What did White play?") : _("What did Black play?") };
    if (e->kind != EXERCISE_MISTAKE)
        return (feedback){ white ? _("White to play and win") : _("Black to play and win") };
    return (feedback){ words_for_turn(e->side),
                       e->played
                           ? NULL
                           : strf(_("Find a better move than %s"),
                                  dama_move_write_at(e->variant, &e->start, &e->mistake).text) };
}
