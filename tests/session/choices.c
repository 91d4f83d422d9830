/* Where the choices for a game come from. */
#include "transcript.h"

TestSuite(session_choices, .timeout = 120);

Test(session_choices, flags_beat_the_users_lua_which_beats_memory_which_beats_the_defaults)
{
    static const transcript rows[] = {
        { "the defaults", "level=medium", .start = "{'action':'start','remembered':{}}" },
        { "memory", "level=easy", .start = "{'action':'start','remembered':{'level':'easy'}}" },
        { "what names nothing any more", "level=medium",
          .start = "{'action':'start','remembered':{'level':'retired'}}" },
        { "the user's Lua", "level=hard", .script = "dama.defaults({ level = 'hard' })",
          .start = "{'action':'start','remembered':{'level':'easy'}}" },
        { "a flag", "level=master", .script = "dama.defaults({ level = 'hard' })",
          .flags.level = "master" },
        { "every choice is remembered",
          "variant=turkish | level=hard | side=black | opponent=friend | rules=tournament | "
          "seconds=60",
          .start = "{'action':'start','remembered':{'variant':'turkish','level':'hard','side':'"
                   "black','opponent':'friend','rules':'tournament','seconds':60}}" },
    };
    play_transcripts(rows, COUNT_OF(rows));
}

Test(session_choices, a_level_or_a_side_asks_for_the_computer)
{
    static const transcript rows[] = {
        { "a level", "opponent=computer", .flags.level = "hard",
          .start = "{'action':'start','remembered':{'opponent':'friend'}}" },
        { "a side", "opponent=computer", .script = "dama.defaults({ opponent = 'friend' })",
          .flags.side = "white" },
        { "not a remembered side", "opponent=friend",
          .script = "dama.defaults({ opponent = 'friend' })",
          .start = "{'action':'start','remembered':{'side':'black'}}" },
        { "nor against the flag", "opponent=friend", .flags.level = "hard",
          .flags.opponent = "friend" },
        { "so do the words for them",
          "new turkish tournament | opponent=friend | new turkish black hard | "
          "opponent=computer | new friend hard | opponent=friend | new white | "
          "opponent=computer | new hard friend | opponent=friend | new computer | "
          "opponent=computer",
          .flags.opponent = "friend" },
        { "only a near word is suggested",
          "!new turkis | reply.error~turkish | !new zzzzzzzz | reply.error!~mean" },
    };
    play_transcripts(rows, COUNT_OF(rows));
}

#define GROUPS "reply.answer.groups."

Test(session_choices, variants_come_in_groups_and_can_be_searched)
{
    static const transcript rows[] = {
        { "the main games are first",
          "choices | " GROUPS "0.variants.0.name=international | " GROUPS
          "0.variants.1.name=turkish | " GROUPS
          "0.variants.2.name= | reply.answer.variants.1.name=turkish" },
        { "the user's main games keep their order",
          "choices | " GROUPS "0.variants.0.name=thai | " GROUPS "0.variants.1.name=english",
          .script = "dama.defaults({ featured = { 'thai', 'english' } })" },
        { "every word counts, in any case and order",
          "{'action':'choices','search':' 10X10  frisian'} | " GROUPS
          "0.variants.0.name=frisian | reply.answer.variants.1.name=" },
        { "the user's variant is with its like",
          "{'action':'choices','search':'all squares'} | " GROUPS
          "0.variants.0.name=a-mine | " GROUPS "0.variants.1.name=armenian",
          .script = "dama.variant('a-mine', { base = 'turkish', rows = 1 })" },
        { "nothing matches", "{'action':'choices','search':'chess!'} | " GROUPS "0.title=" },
        { "a preview is of that variant's start",
          "preview turkish | reply.answer.board.cells.63.name=h8 | !preview chess" },
    };
    play_transcripts(rows, COUNT_OF(rows));
}
