/* Boards of every form, and columns, as the view has them. */
#include "transcript.h"

#include "shared/session/layout.h"

TestSuite(session_boards, .timeout = 60);

#define COLUMNS \
    "{'action':'new','variant':'lasca','opponent':'friend','fen':'W:W9:B13,25:S9=b,13=Wb'} | "

Test(session_boards, places_and_labels)
{
    static const transcript rows[] = {
        { "hexagons have a1 at the bottom, and up is straight ahead",
          "{'action':'new','variant':'hexdame'} | cell.a1.x=440 | cell.a1.y=866 | cell.i9.x=440 | "
          "cell.i9.y=66 | cell.b2.y=766 | cell.a1.steps.1=6 | flip | cell.a1.y=66" },
        { "ranks are labelled as the squares are named",
          "{'action':'new','variant':'jamaican','side':'white'} | board.labels.8.text=8 | "
          "board.labels.8.y=700 | cell.b8.y=750" },
        { "a label on a hole is kept, and knows what it lies on",
          "{'action':'new','variant':'bitten'} | board.labels.0.text=a | board.labels.0.shade=200",
          "dama.variant('bitten', { base = 'turkish', holes = 'a1 h8' })" },
    };
    play_transcripts(rows, COUNT_OF(rows));
}

Test(session_boards, lines_join_the_points_that_are_neighbours)
{
    autojson *view = layout_view(variant_named("zamma"), DAMA_WHITE);
    cr_expect_eq(field_size(view, "lines"), 2 * 9 * 8 + 8 * 8);
}

static dama_set reached(const json_t *cells, int index, dama_set seen)
{
    if (dama_set_has(seen, index))
        return seen;
    seen = dama_set_with(seen, index);
    FOR_EACH(step, i, json_array_get(cells, (size_t)index), "steps")
        seen = reached(cells, (int)json_integer_value(step), seen);
    return seen;
}

Test(session_boards, arrow_keys_reach_every_cell_of_every_variant)
{
    const dama_variant *variant = NULL;
    for (size_t i = 0; (variant = dama_setup_variant_at(shipped_setup(), i / 2)); i++) {
        autojson *view = layout_view(variant, (dama_side)(i % 2));
        dama_set all = reached(json_object_get(view, "cells"), 0, DAMA_EMPTY_SET);
        cr_expect_eq(dama_set_count(all), variant->topology->count, "%s", variant->name);
    }
}

Test(session_boards, columns)
{
    static const transcript rows[] = {
        { "a column is spoken from the top down, and its prisoners count as taken",
          COLUMNS "cell.13.label=13, black man on white king on black man | "
                  "cell.13.stack.1.king=true | strips.0.taken=1 | strips.1.taken=1" },
        { "a column in hand keeps its pile, and so do the others",
          COLUMNS "tap 9 | cell.9.stack.1.side=black | cell.13.stack.2.side=black" },
        { "a jump carries off the top piece and lays bare the next",
          COLUMNS "9x17 | event.moved.motion.legs.0.left.king=true | "
                  "event.moved.motion.legs.0.carried.stack.2.side=black | "
                  "strips.0.taken=0 | strips.1.taken=3" },
        { "the editor adds, replaces and takes off only a top piece",
          COLUMNS "{'action':'position','square':'1','side':'white'} | "
                  "reply.answer.fen=W:W1,9:B13,25:S9=b,13=Wb | "
                  "{'action':'position','square':'13','side':'white'} | "
                  "reply.answer.fen=W:W9,13:B25:S9=b,13=Wb | "
                  "{'action':'position','square':'13','side':'black'} | "
                  "reply.answer.fen=W:W9,K13:B25:S9=b,13=b" },
        { "the editor moves a column whole, and onto another",
          COLUMNS "{'action':'position','square':'20','from':'9'} | "
                  "reply.answer.fen=W:W20:B13,25:S13=Wb,20=b | "
                  "{'action':'position','square':'13','from':'9'} | "
                  "reply.answer.fen=W:W13:B25:S13=bbWb" },
        { "an edit for which the columns have no room is refused",
          COLUMNS "{'action':'position','fen':'W:W9:B25:S9=bbbbbbbbbbbbbbbbbbbbb'} | "
                  "!{'action':'position','fen':'W:W9:B25:S9=bbbbbbbbbbbbbbbbbbbbb',"
                  "'square':'9','from':'25'}" },
        { "so are more columns than a FEN can be written with",
          COLUMNS "!{'action':'position','fen':'W:W10-24:B25:"
                  "S10=b,11=b,12=b,13=b,14=b,15=b,16=b,17=b,18=b,19=b,20=b,21=b,22=b'}" },
    };
    play_transcripts(rows, COUNT_OF(rows));
}
