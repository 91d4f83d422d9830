/* Setting the board up for a game: its position, who moves, and which way round it is named. */
#include "replay.h"

#include "support/ascii.h"
#include "support/text.h"

#include <dama/fen.h>

#include <stdlib.h>

static const written_tag *fen_of(const scan *game)
{
    const written_tag *tag = scan_tag(game, "FEN");
    bool blank = tag && lex_spaces(tag->value.text) >= tag->value.text + tag->value.length;
    return blank ? NULL : tag;
}

/* The same FEN with numbers for its squares in letters. Turning the board swaps the colours too,
 * since whoever wrote it took the side at the bottom for White. */
static dama_text with_numbers(const dama_variant *variant, bool turned, const char *fen)
{
    dama_text numbered = { "" };
    for (const char *c = fen; *c; c++) {
        bool names_side = c == fen || c[-1] == ':';
        char letter = ascii_lower(*c), *end = NULL;
        long rank = !names_side && letter >= 'a' && letter < 'k' && ascii_is_digit(c[1])
                        ? strtol(c + 1, &end, 10)
                        : 0;
        written_square square = { (uint8_t)(letter - 'a' + 1), (uint8_t)rank };
        placed_move placed;
        if (rank && rank <= DAMA_MAX_SIDE && move_place(variant, turned, &square, 1, &placed)) {
            text_add(&numbered, "%s", variant->topology->square[placed.path.cells[0]].name);
            c = end - 1;
        } else {
            bool swaps = turned && names_side && strchr("wb", letter);
            text_add(&numbered, "%c", !swaps ? *c : letter == 'w' ? 'B' : 'W');
        }
    }
    return numbered;
}

bool replay_start(replay *r, dama_error *err)
{
    const dama_variant *variant = r->variant;
    const written_tag *tag = fen_of(r->game);
    r->start = variant->start;
    if (!tag)
        return true;

    dama_text fen;
    if (tag->value.length >= sizeof fen.text)
        return dama_fail(err, "bad FEN: it is longer than any position needs");
    fen = text_of("%.*s", (int)tag->value.length, tag->value.text);
    if (fen.text[0] == '?')
        fen.text[0] = "WB"[variant->start.turn];
    return dama_fen_read(variant, fen.text, &r->start, err) ||
           (!variant->topology->algebraic &&
            dama_fen_read(variant, with_numbers(variant, r->turned, fen.text).text, &r->start,
                          NULL));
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

static bool play_facing(replay *r, bool turned, const token *first)
{
    r->turned = turned;
    if (!replay_start(r, NULL)) {
        r->end = r->start;
        r->moves.count = r->fault_token = 0;
        r->fault = REPLAY_BAD_FEN;
        return false;
    }
    settle_turn(r, first);
    return replay_line(r, &r->start, 0, r->game->token_count);
}

bool replay_game(replay *r, const scan *game, const dama_variant *variant)
{
    const token *first = first_move(game);
    r->game = game;
    r->variant = variant;
    if (variant->topology->algebraic || !first || !game->squares[first->link].file)
        return play_facing(r, false, first);

    /* Letters that are not the variant's own mostly have the first mover at the bottom. */
    bool usual = variant->start.turn == DAMA_BLACK;
    if (play_facing(r, usual, first))
        return true;
    size_t reached = r->moves.count;
    return play_facing(r, !usual, first) ||
           (r->moves.count <= reached && play_facing(r, usual, first));
}
