/* Errors of any length, and suggesting a name. */
#include "support/testing.h"

#include "support/nearest.h"
#include "support/strbuf.h"

#include <glib.h>

TestSuite(messages, .timeout = 60);

Test(messages, a_long_one_loses_its_middle_at_whole_characters)
{
    strbuf path = { 0 };
    while (path.length < 3000)
        strbuf_addf(&path, "\U0001d11e");
    for (int shift = 0; shift < 4; shift++) {
        dama_error err;
        dama_fail(&err, "%*s%s: the cause%*s", shift, "", path.text, shift, "");
        dama_fail(&err, "the place: %s", err.message);
        const char *gap = strstr(err.message, "[...]");
        cr_expect(g_utf8_validate(err.message, -1, NULL));
        cr_expect_eq(strstr(err.message, "the place"), err.message);
        cr_expect(gap && !strstr(gap + 1, "[...]") && strstr(gap, ": the cause"));
    }
    strbuf_free(&path);
}

Test(messages, one_that_just_fits_is_whole)
{
    dama_error err;
    dama_fail(&err, "%0*d", (int)sizeof err.message - 1, 0);
    cr_expect_eq(strspn(err.message, "0"), sizeof err.message - 1);
}

Test(messages, only_a_near_name_is_suggested)
{
    static const char *const names[] = { "international", "frisian", "pool", "hard",
                                         "gui",           "man",     NULL };
    static const char *const rows[][2] = {
        { "hrad", "hard" },
        { "HARD", "hard" },
        { "friesian", "frisian" },
        { "ui", "gui" },
        { "inter", "international" },
        { "hardest", "hard" },
        { "russian", "" },
        { "foo", "" },
        { "qt", "" },
        { "", "" },
        { "manchester", "" },
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const char *meant = nearest_of(rows[i][0], names);
        cr_expect_str_eq(meant ? meant : "", rows[i][1], "%s", rows[i][0]);
    }
}
