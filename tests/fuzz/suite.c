/* Replays each target's inputs: its seeds, every finding, and a sample of its corpus. */
#include "support/testing.h"

TestSuite(fuzz, .timeout = 120);

static void replay(const char *target)
{
    setenv("TMPDIR", scratch_folder(), true);
    setenv("REPLAY", text_of("%s/tests/fuzz/replay", dama_shipped_folder().text).text, true);
    setenv("INPUTS", SOURCE_DIR "/tests/fuzz/inputs", true);
    setenv("TARGET", target, true);
    int status = system("\"$REPLAY\" $TARGET \"$INPUTS\"/$TARGET/* 2>\"$TMPDIR/log\" ||"
                        "{ tail -n 60 \"$TMPDIR/log\" >&2; exit 1; }");
    cr_expect_eq(status, 0, "the last input that is named above fails");
}

Test(fuzz, fen)
{
    replay("fen");
}

Test(fuzz, move)
{
    replay("move");
}

Test(fuzz, pdn)
{
    replay("pdn");
}

Test(fuzz, hub)
{
    replay("hub");
}

Test(fuzz, dxp)
{
    replay("dxp");
}

Test(fuzz, weights)
{
    replay("weights");
}

Test(fuzz, table)
{
    replay("table");
}

Test(fuzz, lua)
{
    replay("lua");
}
