#include "practising.h"

#include "exercising.h"
#include "play.h"
#include "schedule.h"

#include "shared/text/i18n.h"
#include "shared/text/json.h"

#include "support/array.h"
#include "support/memory.h"
#include "support/nearest.h"
#include "support/strbuf.h"

#include <math.h>

static bool may_practise(const session *s, dama_error *err)
{
    if (s->remote.joined)
        return dama_fail(err, "%s", _("that cannot be done in a game with a friend elsewhere"));
    return !s->filing.running || dama_fail(err, "%s", _("a file is being read or written"));
}

/* 0 for no text. */
static bool read_ordinal(const request *r, int most, int *number)
{
    char *end = NULL;
    long value = strtol(r->argument, &end, 10);
    if (*r->argument && (*end || value < 1 || value > most))
        return dama_fail(r->err, _("give a number from 1 to %d, or none"), most);
    *number = (int)value;
    return true;
}

static bool set_old(session *s, series from, schedule_wish wish)
{
    exercise e;
    bool found = schedule_old(&s->progress, s->choices.variant, wish, &e);
    if (found)
        exercising_begin(s, from, e);
    return found;
}

/* Those that come back take turns with new ones, however many are due. */
static bool set_puzzle(session *s, dama_error *err)
{
    const practice *p = &s->practice;
    const dama_variant *variant = s->choices.variant;
    progress_refresh(&s->progress);
    if (!p->difficulty && !p->exercise.is_repeat && set_old(s, SERIES_PUZZLES, WISH_DUE))
        return true;

    int level = (int)lround(progress_rating(&s->progress, variant).level);
    const puzzle *next =
        schedule_new(&s->progress, variant, &p->puzzles, p->difficulty ? p->difficulty : level);
    if (next)
        exercising_begin(s, SERIES_PUZZLES, exercise_of_puzzle(variant, next));
    return next || set_old(s, SERIES_PUZZLES, WISH_ANY) ||
           dama_fail(err, "%s",
                     _("this variant comes with no puzzles; review a game of yours, and its "
                       "mistakes become some"));
}

static bool start_puzzles(session *s, const request *r)
{
    if (!read_ordinal(r, PUZZLE_HARDEST, &s->practice.difficulty))
        return false;
    if (s->practice.puzzles.count)
        return set_puzzle(s, r->err);
    autofree char *path = puzzles_path(s->setup, s->choices.variant);
    s->filing = (filing){ true, FILE_READ, true };
    s->host.file(s->host.context, s->setup, &(file_request){ FILE_READ, path });
    return true;
}

void practice_take_puzzles(session *s, const file_answer *answer)
{
    puzzle_list *all = &s->practice.puzzles;
    dama_error err = { "" };
    s->filing.running = false;
    if (!s->filing.same_game)
        return;
    if (answer->error)
        dama_fail(&err, "%s", answer->error);
    else if ((!*answer->text || puzzles_read(answer->text, strlen(answer->text), answer->path,
                                             s->setup, s->choices.variant, all, &err)) &&
             set_puzzle(s, &err))
        return;
    free(all->items);
    *all = (puzzle_list){ 0 };
    announce(s, "failed", err.message);
}

static bool start_mistakes(session *s, const request *r)
{
    progress_refresh(&s->progress);
    return set_old(s, SERIES_MISTAKES, WISH_MISTAKE) ||
           dama_fail(r->err, "%s", _("no mistake of yours is waiting; review a game to find some"));
}

void practice_any_problem(session *s)
{
    const game_tree *tree = s->cursor.tree;
    dama_error fault = { "" };
    puzzle p;
    if (!s->foreign || s->storage.kept)
        return;
    if (puzzle_of_tree(tree, &p, &fault))
        exercising_begin(s, SERIES_FILE, exercise_of_puzzle(tree->variant, &p));
    else if (tree_is_puzzle(tree))
        announce(s, "message", fault.message);
    else if (tree_is_problem(tree, s->library.current > 0))
        exercising_begin(s, SERIES_FILE, exercise_of_game(EXERCISE_PROBLEM, tree, tree->root));
}

static bool hint(session *s, UNUSED const request *r)
{
    exercise *e = &s->practice.exercise;
    if (exercise_give_hint(e) == HINT_MOVE)
        play_hint(s, &e->line.moves[e->played]);
    exercising_report(s);
    return true;
}

/* The very first move is shown, for someone who has yet to learn how one is made here. */
static void set_step(session *s, int step)
{
    practice *p = &s->practice;
    p->step = step;
    exercising_begin(s, SERIES_LESSON,
                     exercise_of_step(s->choices.variant, &p->lesson.steps[step]));
    if (step == 0)
        play_hint(s, p->exercise.line.moves);
}

static bool start_lesson(session *s, const request *r)
{
    lesson made = lesson_for(s->choices.variant);
    int number = 0;
    if (!made.count)
        return dama_fail(r->err, "%s", _("no lesson could be made from these rules"));
    if (!read_ordinal(r, made.count, &number))
        return false;
    s->practice.lesson = made;
    set_step(s, number ? number - 1 : 0);
    return true;
}

static const cursor *game_cursor(const session *s)
{
    return is_practising(s) ? &s->practice.game.cursor : &s->cursor;
}

/* The position in view if the game goes on from it, and otherwise the start. */
static const node *first_to_guess(const session *s)
{
    const cursor *c = game_cursor(s);
    const node *from = c->at;
    if (from != c->tree->end && node_leads_to(from, c->tree->end) && !from->child->is_setup)
        return from;
    for (from = c->tree->end; !from->is_setup;)
        from = from->parent;
    return from;
}

static bool may_guess(const session *s, dama_error *err)
{
    return may_practise(s, err) && (first_to_guess(s) != game_cursor(s)->tree->end ||
                                    dama_fail(err, "%s", _("open a game first, or play one")));
}

static void set_guess(session *s, dama_side side)
{
    exercise e = exercise_of_game(EXERCISE_GUESS, game_cursor(s)->tree, first_to_guess(s));
    e.side = side;
    exercising_begin(s, SERIES_GUESS, e);
}

/* There is most to learn from the winner. */
static bool start_guessing(session *s, const request *r)
{
    dama_result result = game_cursor(s)->tree->outcome.result;
    int side = *r->argument                ? index_of(r->argument, side_names)
               : result == DAMA_WHITE_WINS ? DAMA_WHITE
               : result == DAMA_BLACK_WINS ? DAMA_BLACK
                                           : (int)s->bottom;
    if (side < 0)
        return dama_fail(r->err, "%s", _("name a side: white or black"));
    set_guess(s, (dama_side)side);
    return true;
}

static bool swap(session *s, UNUSED const request *r)
{
    set_guess(s, dama_opponent(s->practice.exercise.side));
    return true;
}

static bool has_exercise(const session *s, dama_error *err)
{
    return is_practising(s) || dama_fail(err, "%s", _("no exercise is on the board"));
}

static bool is_unsolved(const session *s, dama_error *err)
{
    return has_exercise(s, err) &&
           (s->practice.exercise.phase != PHASE_DONE ||
            dama_fail(err, "%s", _("this exercise is over"))) &&
           may_move(s, err);
}

static bool solution(session *s, UNUSED const request *r)
{
    exercise_give_up(&s->practice.exercise);
    exercising_report(s);
    return true;
}

static bool leave(session *s, UNUSED const request *r)
{
    exercising_end(s);
    return true;
}

static bool may_leave_practice(const session *s, dama_error *err)
{
    return has_exercise(s, err) && may_practise(s, err);
}

const action *practice_actions(void)
{
    static const action actions[] = {
        { "puzzle", start_puzzles, may_practise, LEAVES },
        { "mistakes", start_mistakes, may_practise, LEAVES },
        { "lesson", start_lesson, may_practise, LEAVES },
        { "guess", start_guessing, may_guess, LEAVES },
        { "solution", solution, is_unsolved },
        { "leave", leave, may_leave_practice },
        { NULL },
    };
    return actions;
}

static bool has_next(const session *s, dama_error *err)
{
    const practice *p = &s->practice;
    bool is_last = p->series == SERIES_GUESS ||
                   (p->series == SERIES_LESSON && p->step + 1 == p->lesson.count) ||
                   (p->series == SERIES_MISTAKES && !p->mistakes_left);
    return !is_last || dama_fail(err, "%s", _("this is the last exercise"));
}

static bool next(session *s, const request *r)
{
    if (s->practice.series == SERIES_PUZZLES)
        return set_puzzle(s, r->err);
    if (s->practice.series == SERIES_MISTAKES)
        return start_mistakes(s, r);
    set_step(s, s->practice.step + 1);
    return true;
}

static bool has_try(const session *s, dama_error *err)
{
    exercise_phase phase = s->practice.exercise.phase;
    return phase == PHASE_REFUTING || phase == PHASE_REFUTED ||
           dama_fail(err, "%s", _("there is nothing to undo"));
}

static bool try_again(session *s, UNUSED const request *r)
{
    exercising_retract(s);
    exercising_report(s);
    return true;
}

static bool is_closed(UNUSED const session *s, dama_error *err)
{
    return dama_fail(err, "%s", _("that cannot be done in an exercise; leave it first"));
}

const action *practice_override(const session *s, const action *usual)
{
    static const action own[] = { { "hint", hint, is_unsolved }, { "undo", try_again, has_try } };
    static const action onward = { "next", next, has_next }, other_side = { "swap", swap };
    static const action closed = { "", .is_open = is_closed };
    static const char *const always[] = { "move",  "tap",      "untap",    "flip",
                                          "view",  "hurry",    "games",    "browse",
                                          "leave", "solution", "language", NULL };
    static const char *const afterwards[] = { "back",    "forward", "first",  "last",
                                              "goto",    "try",     "follow", "return",
                                              "analyse", "explore", NULL };
    const practice *p = &s->practice;
    const char *name = usual->name;

    if (!is_practising(s))
        return NULL;
    for (size_t i = 0; i < COUNT_OF(own); i++)
        if (strcmp(own[i].name, name) == 0)
            return &own[i];
    if (strcmp(name, onward.name) == 0 && p->series != SERIES_FILE)
        return &onward;
    if (strcmp(name, other_side.name) == 0 && p->series == SERIES_GUESS)
        return &other_side;
    bool is_open = usual->kind == ASKS || usual->kind == LEAVES || index_of(name, always) >= 0 ||
                   (p->exercise.phase == PHASE_DONE && index_of(name, afterwards) >= 0);
    return is_open ? NULL : &closed;
}

void practice_prepare(session *s, const char *action_name)
{
    static const char *const going_on[] = { "move", "tap", "hint", "solution", NULL };
    if (s->practice.exercise.phase == PHASE_REFUTED && index_of(action_name, going_on) >= 0)
        exercising_retract(s);
}
