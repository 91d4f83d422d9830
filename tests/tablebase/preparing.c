/* The small tables, which are built unasked, but never by a search. */
#include "helpers.h"

#include <unistd.h>

TestSuite(tablebase_preparing, .timeout = 300);

#define SMALL "base = 'international', width = 6, height = 6, rows = 2"
#define ENDING "W:WK16,K17:BK1"

static bool after_some_questions(void *left)
{
    return --*(int *)left < 0;
}

Test(tablebase_preparing, a_search_writes_nothing_and_finds_what_is_prepared_later)
{
    const dama_variant *variant = variant_with(SMALL);
    dama_tablebase *tables = tables_of(variant);
    dama_game *ending = game_of(variant, DAMA_STANDARD, ENDING);

    cr_expect_eq(line_by(tables, ending, (dama_request){ 0 }).verdict, DAMA_UNSOLVED);
    cr_expect_neq(access(text_of("%s/endgames", scratch_folder()).text, F_OK), 0);
    dama_tablebase_prepare(tables, DAMA_STANDARD, NULL, NULL);
    cr_expect_neq(line_by(tables, ending, (dama_request){ 0 }).verdict, DAMA_UNSOLVED);
    dama_tablebase_free(tables);
}

Test(tablebase_preparing, they_are_wanted_once_and_only_near_the_end)
{
    const dama_variant *variant = variant_with(SMALL);
    dama_tablebase *tables = tables_of(variant);

    cr_expect_not(dama_tablebase_wanted(tables, game_of(variant, DAMA_STANDARD, NULL)));
    cr_expect_not(dama_tablebase_wanted(NULL, game_of(variant, DAMA_STANDARD, ENDING)));
    cr_expect(dama_tablebase_wanted(tables, game_of(variant, DAMA_STANDARD, "W:W15-18:B1-4")));
    dama_tablebase_prepare(tables, DAMA_STANDARD, NULL, NULL);
    cr_expect_not(dama_tablebase_wanted(tables, game_of(variant, DAMA_STANDARD, ENDING)));
    cr_expect(dama_tablebase_wanted(tables, game_of(variant, DAMA_TOURNAMENT, ENDING)));
    dama_tablebase_free(tables);
}

Test(tablebase_preparing, what_is_interrupted_is_finished_another_time)
{
    const dama_variant *variant = variant_with(SMALL);
    dama_tablebase *tables = tables_of(variant);
    dama_game *ending = game_of(variant, DAMA_STANDARD, ENDING);

    dama_tablebase_prepare(tables, DAMA_STANDARD, after_some_questions, &(int){ 5 });
    cr_expect(dama_tablebase_wanted(tables, ending));
    cr_expect_eq(probe(tables, ending), DAMA_UNSOLVED);
    dama_tablebase_prepare(tables, DAMA_STANDARD, NULL, NULL);
    cr_expect_neq(probe(tables, ending), DAMA_UNSOLVED);
    cr_expect_null(dama_tablebase_take_note(tables));
    dama_tablebase_free(tables);
}

Test(tablebase_preparing, a_folder_that_cannot_be_made_is_noted_and_not_tried_again)
{
    const dama_variant *variant = variant_with(SMALL);
    dama_tablebase *tables = dama_tablebase_new(variant, 0, scratch_file("file", "").text);

    dama_tablebase_prepare(tables, DAMA_STANDARD, NULL, NULL);
    cr_expect_not_null(dama_tablebase_take_note(tables));
    cr_expect_not(dama_tablebase_wanted(tables, game_of(variant, DAMA_STANDARD, ENDING)));
    dama_tablebase_free(tables);
}

Test(tablebase_preparing, a_variant_that_can_have_no_tables_says_nothing)
{
    dama_variant unlisted = *variant_named("frisian");
    unlisted.list_words = NULL;
    dama_tablebase *tables = tables_of(&unlisted);
    dama_tablebase_prepare(tables, DAMA_STANDARD, NULL, NULL);
    cr_expect_null(dama_tablebase_take_note(tables));
    dama_tablebase_free(tables);
}
