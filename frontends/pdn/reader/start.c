/* Setting the board up for a game: its position, who moves, and which way round it is named. */
#include "replay.h"

#include "support/text.h"

#include <dama/fen.h>

static const written_tag *fen_of(const scan *game)
{
    const written_tag *tag = scan_tag(game, "FEN");
    bool blank = tag && lex_spaces(tag->value.text) >= tag->value.text + tag->value.length;
    return blank ? NULL : tag;
}

bool replay_start(const scan *game, const dama_variant *variant, dama_position *start,
                  dama_error *err)
{
    const written_tag *tag = fen_of(game);
    *start = variant->start;
    if (!tag)
        return true;

    dama_text fen;
    if (tag->value.length >= sizeof fen.text)
        return dama_fail(err, "bad FEN: it is longer than any position needs");
    fen = text_of("%.*s", (int)tag->value.length, tag->value.text);
    if (fen.text[0] == '?')
        fen.text[0] = "WB"[variant->start.turn];
    return dama_fen_read(variant, fen.text, start, err);
}

static const token *first_move(const scan *game)
{
    for (size_t i = 0; i < game->token_count; i++) {
        const token *t = &game->tokens[i];
        if (t->kind == TOKEN_MOVE)
            return t;
        if (t->kind == TOKEN_OPEN && t->link)
            i = t->link;
    }
    return NULL;
}

/* A FEN may leave open who moves, or say White and then begin with "1...". */
static void settle_turn(replay *r, const token *first)
{
    const written_tag *fen = fen_of(r->game);
    dama_side other = dama_opponent(r->start.turn);
    placed_move placed;
    bool open = fen && (fen->value.text[0] == '?' || r->game->starts_second);
    if (open && first && replay_place(r, first, &placed) && placed.file < 0 &&
        dama_set_has(r->start.pieces[other], placed.path.cells[0]))
        r->start.turn = other;
}

static bool play_facing(replay *r, bool turned, dama_position start, const token *first)
{
    r->turned = turned;
    r->start = start;
    settle_turn(r, first);
    return replay_line(r, &r->start, 0, r->game->token_count);
}

bool replay_game(replay *r, const scan *game, const dama_variant *variant)
{
    dama_position start;
    const token *first = first_move(game);
    r->game = game;
    r->variant = variant;
    if (!replay_start(game, variant, &start, NULL)) {
        r->start = r->end = variant->start;
        r->moves.count = r->fault_token = 0;
        r->fault = REPLAY_BAD_FEN;
        return false;
    }
    if (play_facing(r, false, start, first))
        return true;

    /* Where letters are not the variant's own, they may have been put on either way round. */
    size_t reached = r->moves.count;
    if (variant->topology->algebraic || !first || !game->squares[first->link].file)
        return false;
    return play_facing(r, true, start, first) ||
           (r->moves.count < reached && play_facing(r, false, start, first));
}
