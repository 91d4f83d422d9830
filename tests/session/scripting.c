/* Bindings, hooks and reloading. */
#include "transcript.h"

TestSuite(session_scripting, .timeout = 120);

Test(session_scripting, bindings)
{
    static const transcript rows[] = {
        { "one gets its arguments and can play",
          "{'action':'call','frontend':'cli','key':'go','argument':' 32-28 done'} | wait | "
          "said=done; | ply=2",
          .script = "dama.bind('cli', 'go', function(game, move, word) game:play(move) print(word) "
                    "end)" },
        { "one that searches returns before the answer",
          "{'action':'call','frontend':'cli','key':'go'} | thinking=true | said= | wait | "
          "said=27-22;",
          .script = "dama.bind('cli', 'go', function(game) print(game:search().move) end)",
          .flags.fen = "W:W27,32,37:B6,9,17,19" },
        { "a move drops one that waits for its search",
          "{'action':'call','frontend':'cli','key':'go'} | 32-28 | wait | said= | ply=2",
          .script = "dama.bind('cli', 'go', function(game) game:search({ level = 'endless' }) "
                    "print('stale') end)" },
        { "an error names its place, and the game goes on",
          "{'action':'call','frontend':'cli','key':'go'} | wait | "
          "event.error.text~config.lua:1 | event.error.text~oops | 32-28 | wait | ply=2",
          .script = "dama.bind('cli', 'go', function(game) error('oops') end)" },
        { "an error names its place, and the game goes on",
          "{'action':'call','frontend':'cli','key':'go'} | wait | "
          "event.error.text~config.lua:1 | event.error.text~32-23 | 32-28 | wait | ply=2",
          .script = "dama.bind('cli', 'go', function(game) game:play('32-23') end)" },
        { "an error names its place, and the game goes on",
          "{'action':'call','frontend':'cli','key':'go'} | wait | "
          "event.error.text~config.lua:1 | event.error.text~two squares | 32-28 | wait | "
          "ply=2",
          .script = "dama.bind('cli', 'go', function(game) game:play('32') end)" },
        { "an error names its place, and the game goes on",
          "{'action':'call','frontend':'cli','key':'go'} | wait | "
          "event.error.text~config.lua:1 | event.error.text~later | 32-28 | wait | ply=2",
          .script = "dama.bind('cli', 'go', function(game) game:search() error('later') end)" },
        { "its output stays text", "{'action':'call','frontend':'cli','key':'go'} | said=a�[2Jb;",
          .script = "dama.bind('cli', 'go', function(game) print('a' .. string.char(27) .. '[2Jb') "
                    "end)" },
        { "a key with no function is refused", "!{'action':'call','frontend':'cli','key':'go'}" },
    };
    play_transcripts(rows, COUNT_OF(rows));
}

Test(session_scripting, hooks)
{
    static const transcript rows[] = {
        { "they hear of the move, and then of the end",
          "32x21 | said=white\t32x21;white\tno-pieces;",
          .script = "dama.on('move', function(_, move, side) print(side, move) end) "
                    "dama.on('game_end', function(_, result, why) print(result, why) end)",
          .flags.fen = "W:W32,46:B27" },
        { "in order, even if they search", "32-28 | wait | said=white;black;",
          .script = "dama.on('move', function(g, _, side) g:search() print(side) end)" },
        { "those that play neither nest nor set each other off for ever",
          "32-28 | said=a;/a;b;/b;b;/b;a;/a; | ply=5",
          .script = "for _, name in ipairs({ 'a', 'b' }) do dama.on('move', function(game) "
                    "print(name) game:play(game:moves()[1]) print('/' .. name) end) end",
          .flags.opponent = "friend" },
        { "they do not hear of a move that was taken back",
          "{'action':'call','frontend':'cli','key':'go'} | count.moved=1 | said=",
          .script = "dama.on('move', print) dama.on('game_end', print) dama.bind('cli', 'go', "
                    "function(game) game:play('28x37') game:undo() end)",
          .flags.opponent = "friend", .flags.fen = "W:W28:B32" },
        { "nor of a variation", "32-28 | try | 18-23 37-32 | said=32-28;",
          .script = "dama.on('move', function(_, move) print(move) end)",
          .flags.opponent = "friend" },
    };
    play_transcripts(rows, COUNT_OF(rows));
}

Test(session_scripting, reloading)
{
    static const transcript rows[] = {
        { "it keeps the game, its future and its variations",
          "32-28 18-23 | undo | try 17-21 | "
          "file config.lua dama.bind('cli', 'go', function(game) print('new') end) | "
          "reload | count.reloaded=1 | moves=1. 32-28 17-21 | return | ply=1 | redo | "
          "moves=1. 32-28 18-23 | {'action':'call','frontend':'cli','key':'go'} | "
          "said~new;",
          .flags.opponent = "friend" },
        { "in mid-thought it applies the edited level",
          "level endless | 32-28 | file config.lua dama.level('endless', { nodes = 100 }) | "
          "reload | wait | ply=2" },
        { "a broken script is not reloaded",
          "file config.lua dama.levle('x', {}) | !reload | reply.error~config.lua:1 | "
          "{'action':'call','frontend':'cli','key':'go'} | said=kept;",
          .script = "dama.bind('cli', 'go', function(game) print('kept') end)" },
    };
    play_transcripts(rows, COUNT_OF(rows));
}
