/* The lesson, in every variant. */
#include "transcript.h"

#include "shared/practice/lesson.h"

#include <dama/private/turn.h>

TestSuite(session_lesson, .timeout = 120);

static json_t *send(const fake_host *h, const char *action, const char *argument)
{
    autojson *request = json_pack("{ss ss}", "action", action, "argument", argument);
    g_autofree char *text = json_dumps(request, 0), *answer = session_send(h->session, text);
    json_t *reply = json_loads(answer, 0, NULL);
    cr_assert(field_flag(reply, "ok"), "%s: %s", text, field_text(reply, "error"));
    return reply;
}

static void check_step(const dama_variant *variant, const lesson_step *step)
{
    const dama_move *move = &step->move;
    int victims = dama_set_count(move->captured);
    bool holds[LESSON_TOPICS] = { victims == 0, victims == 1, victims > 1, victims > 1,
                                  move->crowns, victims == 0, victims == 1 };
    cr_expect(holds[step->topic], "%s, topic %d", variant->name, step->topic);
    cr_expect_eq(dama_set_has(step->start.kings, move->from), step->topic >= LESSON_KING);
}

static void take_lesson(const fake_host *h, const dama_variant *variant)
{
    lesson made = lesson_for(variant);
    bool has_kings = variant->facts->goal != DAMA_GOAL_FIRST_KING;
    size_t steps = has_kings ? LESSON_TOPICS : LESSON_KING;
    cr_expect_eq(made.count, strcmp(variant->name, "simple") == 0 ? LESSON_CROWNING : steps, "%s",
                 variant->name);

    json_decref(send(h, "new", variant->name));
    for (const lesson_step *step = made.steps; step < made.steps + made.count; step++) {
        json_decref(send(h, step == made.steps ? "lesson" : "next", ""));
        autojson *reply =
            send(h, "move", dama_move_write_at(variant, &step->start, &step->move).text);
        cr_expect(field_flag(json_object_get(json_object_get(reply, "view"), "practice"), "done"),
                  "%s, topic %d", variant->name, step->topic);
        check_step(variant, step);
    }
}

Test(session_lesson, every_variant_has_one)
{
    fake_host h = { 0 };
    open_session(&h, "dama.variant('wide', { base = 'turkish', width = 11, height = 11, rows = 1 })"
                     "dama.variant('tiny', { base = 'english', width = 6, height = 6, rows = 2 })");
    json_decref(send(&h, "start", ""));
    dama_setup *setup = dama_setup_load(&h.options.setup_options, NULL);
    cr_assert_not_null(dama_setup_variant(setup, "tiny", NULL));
    for (size_t i = 0; dama_setup_variant_at(setup, i); i++)
        take_lesson(&h, dama_setup_variant_at(setup, i));
    dama_setup_free(setup);
    fake_host_close(&h);
}

Test(session_lesson, follows_the_rules_and_the_help)
{
    static const transcript rows[] = {
        { "any move of the kind will do", "lesson | 35-30 | practice.done=true | !34-30" },
        { "a diagram of the help is used, and then explained",
          "lesson 4 | fen=W:W35,36:B19,30,K31 | status.detail~most | !36x27 | 35x13 | "
          "status.detail~longest" },
        { "a free choice is said to be one", "lesson 4 | status.detail~either",
          .flags.variant = "english" },
        { "a variant's own precedence is in its own words", "lesson 4 | status.detail~most kings",
          .flags.variant = "spanish" },
        { "it has an end", "!lesson 8 | !lesson x | lesson 7 | !next | !lesson 0" },
    };
    play_transcripts(rows, COUNT_OF(rows));
}
