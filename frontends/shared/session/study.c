/* The actions that go through a game and learn from it: stepping, variations, analysis and the
 * review. */
#include "action.h"
#include "play.h"
#include "searches.h"

#include "shared/text/i18n.h"
#include "shared/text/movetext.h"

#include "support/ascii.h"

#include <dama/private/turn.h>

/* Whether all of `text` is a whole number. */
static bool read_number(const char *text, size_t *number)
{
    *number = strtoul(text, NULL, 10);
    return *text && !text[strspn(text, "0123456789")];
}

static bool show(session *s, node *n, dama_error *err)
{
    const node *home = s->cursor.home;
    if (!n)
        return dama_fail(err, "%s", _("the game has no such move"));
    cursor_show(&s->cursor, n);
    play_jumped(s, home);
    return true;
}

static bool precedes_a_move(const session *s, dama_error *err)
{
    return s->cursor.at != s->cursor.tip || dama_fail(err, "%s", _("this is the last move"));
}

static bool back(session *s, const request *r)
{
    return show(s, s->cursor.at->parent, r->err);
}

static bool forward(session *s, const request *r)
{
    return show(s, cursor_after(&s->cursor, s->cursor.at), r->err);
}

static bool first(session *s, const request *r)
{
    return show(s, s->cursor.tree->root, r->err);
}

static bool last(session *s, const request *r)
{
    return show(s, s->cursor.tip, r->err);
}

static bool go_to(session *s, const request *r)
{
    size_t id = 0;
    return show(s, read_number(r->argument, &id) ? tree_find(s->cursor.tree, id) : NULL, r->err);
}

static bool has_alternative(const session *s, dama_error *err)
{
    return cursor_alternative(&s->cursor, 0) ||
           dama_fail(err, "%s", _("there is no other line from here"));
}

static bool follow(session *s, const request *r)
{
    size_t number = 1;
    bool named = !*r->argument || read_number(r->argument, &number);
    return show(s, named ? cursor_alternative(&s->cursor, number - 1) : NULL, r->err);
}

/* Begins a variation at `from`, and shows its first move or its last. */
static void branch(session *s, node *from, const dama_move *moves, size_t count, bool to_the_end)
{
    cursor *c = &s->cursor;
    const node *home = c->home;
    size_t nodes = c->tree->last_id;
    cursor_branch(c, from, moves, count);
    if (count)
        cursor_show(c, to_the_end ? c->tip : cursor_after(c, from));
    storage_note_change(&s->storage, c->tree->last_id != nodes);
    play_jumped(s, home);
}

static bool try_line(session *s, const request *r)
{
    size_t number = 0;
    if (read_number(r->argument, &number) && number <= ANALYSIS_LINES) {
        if (number == 0 || number > s->analysis.count)
            return dama_fail(r->err, "%s", _("the analysis has no such line"));
        dama_line line = s->analysis.lines[number - 1];
        branch(s, s->cursor.at, line.moves, (size_t)line.length, false);
        return true;
    }
    dama_move_list moves = { 0 };
    bool read = movetext_read_line(cursor_turn(&s->cursor), r->argument, &moves, r->err);
    if (read)
        branch(s, s->cursor.at, moves.moves, moves.count, true);
    dama_move_list_free(&moves);
    return read;
}

static bool go_back(session *s, UNUSED const request *r)
{
    const node *home = s->cursor.home;
    cursor_return(&s->cursor);
    play_jumped(s, home);
    return true;
}

static bool analyse(session *s, const request *r)
{
    if (!analysis_switch(&s->analysis, r->argument, r->err))
        return false;
    search_cancel(s, LANE_ANALYSIS);
    return true;
}

static bool has_moves(const session *s, dama_error *err)
{
    return !s->cursor.tree->end->is_setup || s->reviewing.last ||
           dama_fail(err, "%s", _("no move has been played"));
}

static bool start_review(session *s, const request *r)
{
    node *end = s->cursor.tree->end;
    if (ascii_equal(r->argument, "off")) {
        search_end_review(s);
        return true;
    }
    if (s->cursor.home)
        go_back(s, r);
    if (s->reviewing.last) {
        if (s->reviewing.made)
            announce(s, "reviewed", NULL);
        return true;
    }
    dama_game *game = tree_game(s->cursor.tree, end);
    s->reviewing.last = search_consult(s, LANE_REVIEW, JOB_REVIEW, game, r->err) ? end : NULL;
    dama_game_free(game);
    return s->reviewing.last != NULL;
}

static bool is_reviewed(const session *s, dama_error *err)
{
    return s->reviewing.made || dama_fail(err, "%s", _("the game has not been reviewed"));
}

static bool has_mistake(const session *s, dama_error *err)
{
    return is_reviewed(s, err) && (reviewing_notable(&s->reviewing, 1) ||
                                   dama_fail(err, "%s", _("the review found no mistake")));
}

static bool mistake(session *s, const request *r)
{
    node *next =
        reviewing_next_notable(&s->reviewing, reviewing_in_hand(&s->reviewing, &s->cursor));
    if (s->cursor.home)
        go_back(s, r);
    return show(s, next, r->err);
}

/* The line that "retry", "better" or "shot" is to show for the move that led to `n`, or NULL. */
static const review_line *line_for(const session *s, const char *what, const node *n,
                                   dama_error *err)
{
    static const review_line none;
    const review_move *move = reviewing_move(&s->reviewing, n);
    const review_line *line = NULL;
    if (!move) {
        if (is_reviewed(s, err))
            dama_fail(err, "%s", _("the review has no such move"));
    } else if (strcmp(what, "retry") == 0) {
        return &none;
    } else if (strcmp(what, "shot") == 0) {
        line = &move->allowed.line;
        dama_fail(err, "%s", _("that move allows no shot"));
    } else {
        line = move->missed.line.length ? &move->missed.line : &move->better;
        dama_fail(err, "%s", _("the review found no better move"));
    }
    return line && line->length ? line : NULL;
}

/* Begins a variation about a reviewed move, which `return` goes back to. */
static bool show_reviewed(session *s, const request *r)
{
    size_t number = 0;
    read_number(r->argument, &number);
    node *n = *r->argument ? reviewing_notable(&s->reviewing, number)
                           : reviewing_in_hand(&s->reviewing, &s->cursor);
    const review_line *line = line_for(s, r->action, n, r->err);
    if (!line)
        return false;

    branch(s, strcmp(r->action, "shot") == 0 ? n : n->parent, line->moves, (size_t)line->length,
           false);
    s->cursor.home = n;
    s->reviewing.retried = line->length ? NULL : n;
    s->analysis.on &= line->length > 0; /* it would give the answer away */
    return true;
}

static bool may_show(const session *s, const char *what, dama_error *err)
{
    return line_for(s, what, reviewing_in_hand(&s->reviewing, &s->cursor), err);
}

static bool may_retry(const session *s, dama_error *err)
{
    return may_show(s, "retry", err);
}

static bool has_better(const session *s, dama_error *err)
{
    return may_show(s, "better", err);
}

static bool has_shot(const session *s, dama_error *err)
{
    return may_show(s, "shot", err);
}

const action *study_actions(void)
{
    static const action actions[] = {
        { "back", back, follows_a_move },
        { "forward", forward, precedes_a_move },
        { "first", first, follows_a_move, DECIDES },
        { "last", last, precedes_a_move, DECIDES },
        { "goto", go_to },
        { "follow", follow, has_alternative },
        { "try", try_line },
        { "return", go_back, is_in_variation },
        { "analyse", analyse, .kind = ANALYSES },
        { "review", start_review, has_moves, ANALYSES },
        { "mistake", mistake, has_mistake },
        { "retry", show_reviewed, may_retry, DECIDES },
        { "better", show_reviewed, has_better, DECIDES },
        { "shot", show_reviewed, has_shot, DECIDES },
        { NULL },
    };
    return actions;
}
