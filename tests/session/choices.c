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
