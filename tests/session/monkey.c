#include "monkey.h"

#include "shared/text/json.h"

#include "support/array.h"
#include "support/random.h"
#include "support/strbuf.h"

#include <dama/fen.h>
#include <dama/private/turn.h>

#include <string.h>

/* In an argument, @ stands for a legal move, # for a small number and $ for a square. */
static const char *const tame[] = {
    "move @",
    "move @",
    "move @",
    "move @",
    "move @",
    "move @",
    "move @",
    "move @",
    "move @",
    "move @",
    "move @",
    "move @",
    "move @",
    "move @",
    "undo",
    "undo",
    "undo",
    "redo",
    "back",
    "back",
    "forward",
    "first",
    "last",
    "goto #",
    "follow",
    "follow 2",
    "try",
    "try @",
    "try 1",
    "return",
    "return",
    "promote",
    "comment note#",
    "mark !?",
    "shape $",
    "erase",
    "notation",
    "tap $",
    "untap",
    "side white",
    "side black",
    "side both",
    "swap",
    "opponent friend",
    "opponent computer",
    "hint",
    "draw",
    "accept",
    "decline",
    "claim",
    "resign",
    "analyse",
    "review",
    "review off",
    "mistake",
    "retry",
    "retry 1",
    "better 1",
    "shot 1",
    "reload",
    "hurry",
    "pdn",
    "flip",
};
static const char *const leaving[] = {
    "new",
    "rematch",
    "new tournament",
    "level brief",
    "level threaded",
    "level timed",
    "level endless",
    "level easy",
    "analyse 0.01",
    "save saved.pdn",
    "open saved.pdn",
    "games",
    "pick #",
    "resume",
    "list",
    "rules",
    "choices",
    "call play-any",
    "call play-best",
    "call take-back",
    "call look",
    "call fail",
};

static dama_text any_move(const json_t *view, const dama_variant *variant, uint64_t *random)
{
    dama_position position;
    dama_turn turn = { 0 };
    dama_text text = { "" };
    if (dama_fen_read(variant, field_text(view, "fen"), &position, NULL) &&
        dama_turn_set(&turn, variant, &position) && turn.legal.count)
        text = dama_move_write(&turn, &turn.legal.moves[random_below(random, turn.legal.count)]);
    dama_turn_free(&turn);
    return text;
}

static char *fill_in(const char *pattern, const json_t *view, const dama_variant *variant,
                     uint64_t *random)
{
    const dama_topology *topology = variant->topology;
    int kept = (int)strcspn(pattern, "@#$");
    if (pattern[kept] == '@')
        return strf("%s", any_move(view, variant, random).text);
    if (pattern[kept] == '$')
        return strf(
            "%s",
            topology->square[topology->order[random_below(random, (size_t)topology->count)]].name);
    return pattern[kept] ? strf("%.*s%zu", kept, pattern, random_below(random, 30))
                         : strf("%s", pattern);
}

char *monkey_request(const json_t *message, const dama_setup *setup, uint64_t *random, bool wild)
{
    const json_t *view = json_object_get(message, "view");
    const dama_variant *variant = dama_setup_variant(setup, field_text(view, "variant"), NULL);
    size_t choice = random_below(random, COUNT_OF(tame) + (wild ? COUNT_OF(leaving) : 0));
    const char *step = choice < COUNT_OF(tame) ? tame[choice] : leaving[choice - COUNT_OF(tame)];
    size_t length = strcspn(step, " ");
    autofree char *argument = fill_in(step + length + (step[length] != 0), view, variant, random);
    autojson *request = json_pack("{ss% ss}", "action", step, length, "argument", argument);

    if (field_is(request, "action", "call")) {
        field_set(request, "frontend", json_string("cli"));
        field_set(request, "key", json_string(argument));
        field_set(request, "argument", json_sprintf("%zu", random_below(random, 100)));
    }
    if (field_is(request, "action", "new"))
        field_set(request, "seconds", json_integer((json_int_t)random_below(random, 3)));
    return json_dumps(request, 0);
}
