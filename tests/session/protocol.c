/* Requests that are not what they should be. */
#include "transcript.h"

TestSuite(session_protocol, .timeout = 120);

Test(session_protocol, bad_requests_are_refused_and_change_nothing)
{
    static const transcript rows[] = {
        { "no JSON", "!{'action': | reply.error~JSON | ply=0" },
        { "no action",
          "!{'argument':'32-28'} | !{'action':7} | !udno | reply.error~undo | !start" },
        { "arguments of other types",
          "!{'action':'move','argument':['32-28']} | 32-28 | "
          "{'action':'goto','argument':0} | ply=0 | !goto 99 | "
          "!{'action':'goto','argument':-1}",
          .flags.opponent = "friend" },
        { "fields that name nothing",
          "!{'action':'new','side':'green'} | !{'action':'new','variant':'chess'} | "
          "!{'action':'new','fen':7} | count.started=1" },
        { "fields of other types",
          "!{'action':'new','variant':5} | !{'action':'new','seconds':'60'} | "
          "!{'action':'new','seconds':0.5} | count.started=1 | "
          "{'action':'new','seconds':60.0} | {'action':'new','increment':2} | seconds=60 | "
          "increment=2" },
    };
    play_transcripts(rows, COUNT_OF(rows));
}
