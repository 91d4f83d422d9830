#include "complain.h"

#include "shared/text/words.h"
#include "support/memory.h"

#include "support/text.h"

#include <dama/private/turn.h>

enum {
    LONGEST_QUOTE = 60,
    MOST_CANDIDATES = 12
};

static dama_text scan_cause(scan_fault fault)
{
    switch (fault) {
    case SCAN_BROKEN_TAG:
        return text_of("this tag is not closed; write it as [Name \"value\"]");
    case SCAN_OPEN_COMMENT:
        return text_of("the comment that starts here has no }");
    case SCAN_OPEN_VARIATION:
        return text_of("the variation that starts here has no )");
    case SCAN_STRAY_BRACKET:
        return text_of("this ) closes no variation");
    case SCAN_TOO_DEEP:
        return text_of("variations are nested beyond the limit of %d", PDN_MAX_NESTING);
    case SCAN_LONG_TEXT:
        return text_of("this text is longer than the limit of %d MB", PDN_MAX_TEXT_BYTES >> 20);
    case SCAN_MANY_ITEMS:
        return text_of("it has more than the limit of %d moves, notes and tags", PDN_MAX_ITEMS);
    case SCAN_LONG_GAME:
        return text_of("it is longer than the limit of %d MB", PDN_MAX_GAME_BYTES >> 20);
    default:
        return text_of("out of memory");
    }
}

static dama_text candidates(const dama_turn *turn, const placed_move *placed)
{
    dama_text list = { "" };
    size_t count = 0;
    for (size_t i = 0; i < turn->legal.count; i++) {
        const dama_move *move = &turn->legal.moves[i];
        dama_route route = { 0 };
        if (move_reading(turn, move, placed) != READ_NONE && count++ < MOST_CANDIDATES &&
            dama_route_complete(turn, move, &route))
            text_add(&list, "%s%s", count > 1 ? " or " : "",
                     dama_route_write(turn->variant, &route).text);
    }
    if (count > MOST_CANDIDATES)
        text_add(&list, ", and %zu more", count - MOST_CANDIDATES);
    return list;
}

static dama_text move_cause(replay *r, const token *t)
{
    placed_move placed;
    dama_error err;
    if (r->fault == REPLAY_BAD_SETUP && !replay_setup(r, r->fault_token, &r->end, &err))
        return text_of("%s", err.message);
    if (r->fault == REPLAY_JUNK)
        return text_of("that cannot be read as a move");
    if (r->fault == REPLAY_GAME_OVER)
        return text_of("the game is already over");
    if (!dama_turn_set(&r->turn, r->variant, &r->end))
        return text_of("out of memory");
    if (!replay_place(r, t, &placed))
        return text_of("the %s board has no such square", r->variant->name);
    if (r->fault == REPLAY_AMBIGUOUS)
        return text_of("it is ambiguous, and could be %s", candidates(&r->turn, &placed).text);
    if (placed.file >= 0)
        return text_of("no piece on that file can go there");
    autofree char *refusal = words_for_refusal(&r->turn, &placed.path);
    return text_of("%s", refusal);
}

static void complain_of_move(replay *r, complaint *c)
{
    const token *t = &r->game->tokens[r->fault_token];
    size_t half = (r->start.turn != r->variant->start.turn) + r->moves.count;
    dama_text number = text_of("%zu%s ", half / 2 + 1, half % 2 ? "..." : ".");
    c->at = t->text.text;
    c->text = text_of(", move %s%.*s: %s", number.text,
                      (int)(t->text.length < LONGEST_QUOTE ? t->text.length : LONGEST_QUOTE),
                      t->text.text, move_cause(r, t).text);
}

void describe_complaint(replay *r, complaint *c)
{
    const scan *game = r->game;
    bool at_move = r->fault > REPLAY_BAD_FEN;
    c->at = NULL;

    if (game->fault && (game->fault >= SCAN_TOO_DEEP || !at_move ||
                        game->fault_at < game->tokens[r->fault_token].text.text)) {
        c->at = game->fault_at;
        c->text = text_of(": %s", scan_cause(game->fault).text);
    } else if (at_move) {
        complain_of_move(r, c);
    } else if (r->fault == REPLAY_BAD_FEN) {
        dama_error err = { "" };
        replay_start(r, &err);
        c->at = scan_tag(game, "FEN")->name.text;
        c->text = text_of(": %s", err.message);
    }
}
