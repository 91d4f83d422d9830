/* Replays each target's inputs: its seeds, every finding, and its corpus. */
#include "support/memory.h"
#include "support/strbuf.h"
#include "support/testing.h"

TestSuite(fuzz, .timeout = 120);

static void replay(const char *target)
{
    autofree char *build = dama_shipped_folder();
    autofree char *program = strf("%s/tests/fuzz/replay", build);
    setenv("TMPDIR", scratch_folder(), true);
    setenv("REPLAY", program, true);
    setenv("HERE", SOURCE_DIR "/tests/fuzz", true);
    setenv("TARGET", target, true);
    int status = system("cd \"$TMPDIR\" && mkdir corpus &&"
                        "tar -xf \"$HERE/corpus/$TARGET.tar.gz\" -C corpus &&"
                        "\"$REPLAY\" $TARGET \"$HERE\"/inputs/$TARGET/* corpus/* 2>log ||"
                        "{ tail -n 60 log >&2; exit 1; }");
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
