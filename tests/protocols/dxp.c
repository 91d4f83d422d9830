#include "support/testing.h"

#include "native/protocols/dxp.h"
#include "native/protocols/hub_message.h"

#include "support/memory.h"

#define NAME "An engine                       "
#define SQUARES "Zeeeeweeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeezeeeew"

static dxp_message message_of(const char *text)
{
    dxp_message message;
    dama_error err;
    cr_assert(dxp_read(variant_named("international"), text, &message, &err), "%s: %s", text,
              err.message);
    return message;
}

Test(dxp_text, each_message_is_written_as_it_was_read)
{
    static const char *const rows[] = {
        "R01" NAME "W060065A", "R01" NAME "Z001000BZ" SQUARES,
        "A" NAME "0",          "M0012322800",
        "M00003214021928",     "E21",
        "CGood luck",          "K1",
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        dxp_message message = message_of(rows[i]);
        autofree char *written = dxp_write(variant_named("international"), &message);
        cr_expect_str_eq(written, rows[i]);
    }
}

Test(dxp_text, fields_mean_what_the_protocol_says)
{
    const dama_variant *variant = variant_named("international");
    dxp_message set_up = message_of("R01" NAME "Z005075BZ" SQUARES);
    dama_position meant = position_of(variant, "B:W6,50:BK1,45");
    cr_expect_str_eq(set_up.name, "An engine");
    cr_expect_eq(set_up.request.follower, DAMA_BLACK);
    cr_expect_eq(set_up.request.minutes, 5);
    cr_expect_eq(set_up.request.moves, 75);
    cr_expect(dama_position_equal(&set_up.request.start, &meant));

    dxp_message usual = message_of("R01" NAME "W001000A");
    cr_expect(dama_position_equal(&usual.request.start, &variant->start));

    dxp_message capture = message_of("M00073214022819");
    dama_text move = hub_move_write(variant, &capture.move);
    cr_expect_str_eq(move.text, "32x14x19x28");
    cr_expect_eq(capture.seconds, 7);

    cr_expect_eq(message_of("E30").code, DXP_I_WIN);
    cr_expect_eq(message_of("E90").code, DXP_NO_RESULT);
}

Test(dxp_text, a_malformed_message_is_refused_with_the_cause)
{
    static const struct {
        const char *text, *cause;
    } rows[] = {
        { "", "one of R, A, M" },
        { "X12", "one of R, A, M" },
        { "R01short", "a name" },
        { "R01" NAME "B001000A", "colour" },
        { "R01" NAME "W1", "minutes" },
        { "R01" NAME "W001000", "A for the usual start" },
        { "R01" NAME "W001000BWeee", "51 letters, not 4" },
        { "R01" NAME "W001000BB" SQUARES, "side to move" },
        { "R01" NAME "W001000BWeb"
          "eeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeee",
          "square 2 holds 'b'" },
        { "M0000005100", "square from 01 to 50" },
        { "M0000325100", "square from 01 to 50" },
        { "M00003223992828", "square from 01 to 50" },
        { "M000032280028", "nothing after" },
        { "Ex0", "reason" },
        { "E0", "stop code" },
        { "B01W", "move number" },
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        dxp_message message;
        dama_error err;
        cr_assert_not(dxp_read(variant_named("international"), rows[i].text, &message, &err), "%s",
                      rows[i].text);
        expect_contains(err.message, rows[i].cause);
    }
}
