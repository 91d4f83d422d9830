#include "table.h"

Test(controller_choices, flags_beat_the_users_lua_which_beats_memory_which_beats_the_defaults)
{
    static const struct {
        const char *flag, *script, *remembered, *level;
    } rows[] = {
        { NULL, "", NULL, "medium" },
        { NULL, "", "easy", "easy" },
        { NULL, "", "retired", "medium" },
        { NULL, "dama.defaults({ level = 'hard' })", "easy", "hard" },
        { "master", "dama.defaults({ level = 'hard' })", "easy", "master" },
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        options o = { .flags[FLAG_LEVEL] = { rows[i].flag != NULL, rows[i].flag } };
        const char *remembered[DAMA_PREFERENCES] = { [DAMA_DEFAULT_LEVEL] = rows[i].remembered };
        choices c;
        cr_assert(choices_recall(&c, setup_with(rows[i].script, NULL), &o, remembered, NULL));
        cr_expect_str_eq(c.level->name, rows[i].level);
    }
}

Test(controller_choices, every_choice_is_recalled_by_its_name)
{
    const dama_setup *setup = shipped_setup();
    const char *remembered[DAMA_PREFERENCES];
    choices before, after;
    cr_assert(choices_from_options(&before, setup, &(options){ 0 }, NULL));
    cr_assert(choices_from_words(&before, setup, "turkish hard black friend tournament", NULL));
    for (dama_preference which = 0; which < DAMA_PREFERENCES; which++)
        remembered[which] = choices_name(&before, which);

    cr_assert(choices_recall(&after, setup, &(options){ 0 }, remembered, NULL));
    cr_expect(after.variant == before.variant && after.level == before.level);
    cr_expect(after.against_friend && after.side == DAMA_BLACK);
    cr_expect_eq(after.rule_set, DAMA_TOURNAMENT);
}

Test(controller_choices, a_level_or_a_side_asks_for_the_computer)
{
    static const struct {
        const char *rule, *script, *remembered;
        options flags;
        bool against_friend;
    } rows[] = {
        { "memory alone", "", "friend", { 0 }, true },
        { "a level", "", "friend", { .flags[FLAG_LEVEL] = { true, "hard" } }, false },
        { "a side",
          "dama.defaults({ opponent = 'friend' })",
          NULL,
          { .flags[FLAG_SIDE] = { true } },
          false },
        { "a remembered side", "dama.defaults({ opponent = 'friend' })", NULL, { 0 }, true },
        { "the flag for it",
          "",
          NULL,
          { .flags[FLAG_LEVEL] = { true, "hard" }, .flags[FLAG_OPPONENT] = { true, .number = 1 } },
          true },
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const char *remembered[DAMA_PREFERENCES] = {
            [DAMA_DEFAULT_OPPONENT] = rows[i].remembered, [DAMA_DEFAULT_SIDE] = "black"
        };
        const dama_setup *setup = setup_with(rows[i].script, NULL);
        choices c;
        cr_assert(choices_recall(&c, setup, &rows[i].flags, remembered, NULL));
        cr_expect_eq(c.against_friend, rows[i].against_friend, "%s", rows[i].rule);
    }
}

Test(controller_choices, so_do_the_words_for_them)
{
    static const struct {
        const char *words;
        bool against_friend;
    } rows[] = {
        { "turkish tournament", true }, { "turkish black hard", false }, { "white", false },
        { "friend hard", true },        { "hard friend", true },         { "computer", false },
    };
    const dama_setup *setup = shipped_setup();
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        choices c;
        cr_assert(choices_from_options(&c, setup, &(options){ 0 }, NULL));
        c.against_friend = true;
        cr_assert(choices_from_words(&c, setup, rows[i].words, NULL));
        cr_expect_eq(c.against_friend, rows[i].against_friend, "%s", rows[i].words);
    }
}
