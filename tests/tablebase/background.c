/* The tables that build themselves. */
#include "helpers.h"

TestSuite(tablebase_background, .timeout = 300);

Test(tablebase_background, the_smallest_tables_build_themselves_once_they_are_near)
{
    const dama_variant *variant = variant_with("base = 'international', width = 6, height = 6, "
                                               "rows = 2");
    dama_tablebase *tables = tables_of(variant);
    dama_game *ending = game_of(variant, DAMA_STANDARD, "W:WK16,K17:BK1");

    line_by(tables, game_of(variant, DAMA_STANDARD, NULL), (dama_request){ 0 });
    dama_tablebase_free(tables);
    tables = tables_of(variant);
    cr_expect_eq(dama_tablebase_probe(tables, ending, NULL), DAMA_UNSOLVED);
    cr_expect_neq(line_by(tables, ending, (dama_request){ 0 }).verdict, DAMA_UNSOLVED);
    cr_expect_neq(dama_tablebase_probe(tables, ending, NULL), DAMA_UNSOLVED);
    dama_tablebase_free(tables);
}

Test(tablebase_background, a_search_without_limits_turns_to_the_tables_when_they_arrive)
{
    const dama_variant *variant = variant_named("brazilian");
    dama_tablebase *tables = tables_of(variant);
    dama_line line = line_by(tables, game_of(variant, DAMA_STANDARD, "W:WKa1,Kc1:BKb8"),
                             (dama_request){ .limits = &(dama_limits){ 0 } });
    cr_expect_eq(line.verdict, DAMA_DRAWN);
    dama_tablebase_free(tables);
}

Test(tablebase_background, a_build_that_is_cut_off_is_finished_another_time)
{
    const dama_variant *variant = variant_named("brazilian");
    dama_tablebase *tables = tables_of(variant);
    dama_text note;

    line_by(tables, game_of(variant, DAMA_STANDARD, "W:Wa3,c3,e3:Bb8,d8,f8"), (dama_request){ 0 });
    dama_tablebase_free(tables);
    tables = tables_of(variant);
    dama_game *game = game_of(variant, DAMA_STANDARD, "W:Wa3,c3:Bb8");
    cr_expect_neq(line_by(tables, game, (dama_request){ 0 }).verdict, DAMA_UNSOLVED);
    cr_expect_not(dama_tablebase_take_note(tables, &note), "%s", note.text);
    dama_tablebase_free(tables);
}
