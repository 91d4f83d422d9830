#include "practice_view.h"

#include "shared/text/i18n.h"
#include "shared/text/json.h"

#include "support/memory.h"
#include "support/strbuf.h"

#include <string.h>

static bool ends_the_lesson(const practice *p)
{
    return p->series == SERIES_LESSON && p->step + 1 == p->lesson.count &&
           p->exercise.phase == PHASE_DONE;
}

/* The caller frees the detail. */
static feedback what_to_say(const practice *p)
{
    feedback last = p->exercise.feedback;
    if (ends_the_lesson(p))
        return (feedback){ _("You are ready to play"), strf("%s", lesson_goal(p->exercise.variant)),
                           true };
    last.detail = last.detail ? strf("%s", last.detail) : NULL;
    return last.title ? last : exercise_task(&p->exercise);
}

char *practice_in_words(const session *s)
{
    feedback said = what_to_say(&s->practice);
    autofree char *detail = said.detail;
    return strf("%s%s%s", said.title, detail ? "\n" : "", detail ? detail : "");
}

static const char *title_of(const practice *p)
{
    static const char *const titles[] = { N_("Puzzle"), N_("Problem"), N_("From your own game"),
                                          N_("Lesson"), N_("Guess the move") };
    return _(titles[p->exercise.kind]);
}

static void add_fact(strbuf *facts, char *fact)
{
    if (fact[strspn(fact, " ?")])
        strbuf_addf(facts, "%s%s", facts->length ? " · " : "", fact);
    free(fact);
}

static char *rating_text(session *s)
{
    const practice *p = &s->practice;
    double now = progress_rating(&s->progress, p->exercise.variant).level;
    return p->is_recorded ? strf(_("Rating %.1f (%+.1f)"), now, now - p->rating_before)
                          : strf(_("Rating %.1f"), now);
}

static char *facts_of(session *s)
{
    const practice *p = &s->practice;
    const exercise *e = &p->exercise;
    const char *author = tags_get(&p->game.cursor.tree->tags, "Event");
    strbuf facts = { 0 };
    if (p->series == SERIES_LESSON)
        return strf(_("%d of %d"), p->step + 1, p->lesson.count);
    if (p->series == SERIES_GUESS && e->guesses)
        return strf(_("%d of %d points"), e->points, FULL_POINTS * e->guesses);
    if (p->series == SERIES_FILE && author)
        add_fact(&facts, strf("%s", author));
    if (e->difficulty)
        add_fact(&facts, strf(_("Difficulty %d"), e->difficulty));
    if (e->difficulty)
        add_fact(&facts, e->is_repeat ? strf("%s", _("Missed before")) : rating_text(s));
    if (p->series == SERIES_MISTAKES)
        add_fact(&facts, strf(_("%zu left"), p->mistakes_left));
    if (p->streak > 1)
        add_fact(&facts, strf(_("%d in a row"), p->streak));
    return strbuf_take(&facts);
}

/* A puzzle has none, since its length would be a hint. */
static json_t *share_done(const practice *p)
{
    const exercise *e = &p->exercise;
    if (p->series == SERIES_LESSON)
        return json_real((double)(p->step + (e->phase == PHASE_DONE)) / p->lesson.count);
    return p->series == SERIES_GUESS ? json_real((double)e->played / (double)e->line.count) : NULL;
}

static void add_button(json_t *buttons, const char *action, const char *label, bool is_main)
{
    json_array_append_new(buttons, json_pack("{ss ss so*}", "action", action, "label", label,
                                             "main", true_or_none(is_main)));
}

static void add_sequels(json_t *buttons, const practice *p, bool has_next)
{
    if (p->series == SERIES_FILE)
        add_button(buttons, "leave", _("Study"), false);
    if (has_next)
        add_button(buttons, "next", _("Next"), true);
    else if (p->series != SERIES_FILE)
        add_button(buttons, "leave", ends_the_lesson(p) ? _("Play") : _("Back to game"), true);
}

/* They stay while the computer moves, so that nothing shifts under the player's finger. */
static json_t *buttons_of(const practice *p, bool has_next)
{
    const exercise *e = &p->exercise;
    json_t *buttons = json_array();
    if (e->phase == PHASE_DONE) {
        add_sequels(buttons, p, has_next);
        return buttons;
    }
    if (e->phase == PHASE_REFUTING || e->phase == PHASE_REFUTED)
        add_button(buttons, "undo", _("Try again"), true);
    else
        add_button(buttons, "hint", _("Hint"), false);
    if (p->series != SERIES_LESSON)
        add_button(buttons, "solution", p->series == SERIES_GUESS ? _("Show") : _("Solution"),
                   false);
    if (p->series == SERIES_GUESS)
        add_button(buttons, "swap", _("Swap sides"), false);
    else if (has_next)
        add_button(buttons, "next", _("Skip"), false);
    return buttons;
}

/* A hint's move, a route being tapped in and a variation have a status of their own. */
static void describe_status(json_t *view, const session *s, json_t *card)
{
    const exercise *e = &s->practice.exercise;
    if ((s->hint.length && e->kind != EXERCISE_LESSON) || s->input.entry.taps.count > 1 ||
        s->cursor.home)
        return;
    feedback said = what_to_say(&s->practice);
    bool is_off_the_line =
        e->phase != PHASE_ASKING && e->phase != PHASE_JUDGING && e->phase != PHASE_DONE;
    field_set(card, "tone",
              text_value(said.is_praise    ? "right"
                         : is_off_the_line ? "wrong"
                                           : NULL));
    field_set(view, "status",
              json_pack("{ss so so*}", "kind", e->phase == PHASE_JUDGING ? "thinking" : "prompt",
                        "title", text_value(said.title), "detail", text_taken(said.detail)));
}

void practice_describe(json_t *view, session *s)
{
    const practice *p = &s->practice;
    if (!is_practising(s))
        return;
    const exercise *e = &p->exercise;
    json_t *card = json_pack("{ss sb sb ss so* so* so}", "kind", exercise_kind_names[e->kind],
                             "done", e->phase == PHASE_DONE, "missed", e->missed, "title",
                             title_of(p), "note", text_taken(facts_of(s)), "share", share_done(p),
                             "buttons", buttons_of(p, field_is(view, "actions", "next")));
    if (e->kind == EXERCISE_GUESS) {
        field_set(card, "points", json_integer(e->points));
        field_set(card, "guesses", json_integer(e->guesses));
    }
    field_set(card, "difficulty", e->difficulty ? json_integer(e->difficulty) : NULL);
    describe_status(view, s, card);
    field_set(view, "practice", card);
    if (p->series != SERIES_FILE)
        json_object_del(view, "collection");
    field_set(view, "busy", json_boolean(field_flag(view, "busy") || s->purpose == FOR_EXERCISE));
}
