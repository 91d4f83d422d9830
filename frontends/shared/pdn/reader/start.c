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

/* With plain letters and spaces for any that only look like them. */
static dama_text as_meant(pdn_span value)
{
    dama_text plain = { "" };
    char *out = plain.text;
    for (const char *c = lex_spaces(value.text), *next; c < value.text + value.length; c = next) {
        next = c;
        char meant = lex_character(&next);
        if (ascii_is_letter(meant) || meant == ' ')
            *out++ = meant;
        else
            out = (char *)memcpy(out, c, (size_t)(next - c)) + (next - c);
    }
    return plain;
}

/* A FEN may leave open who moves, or say White and then begin with "1...". */
static void settle_turn(const replay *r, size_t index, dama_position *position)
{
    const scan *game = r->game;
    dama_side other = dama_opponent(position->turn);
    placed_move placed;
    index = scan_next_step(game, index, game->token_count);
    if (index < game->token_count && game->tokens[index].kind == TOKEN_MOVE &&
        replay_place(r, &game->tokens[index], &placed) && placed.file < 0 &&
        dama_set_has(position->pieces[other], placed.path.cells[0]))
        position->turn = other;
}

/* `next` is the token after it. */
static bool read_fen(const replay *r, pdn_span value, size_t next, dama_position *position,
                     dama_error *err)
{
    const dama_variant *variant = r->variant;
    dama_text fen;
    if (value.length >= sizeof fen.text)
        return dama_fail(err, "bad FEN: it is longer than any position needs");
    fen = as_meant(value);
    bool open = fen.text[0] == '?';
    if (open)
        fen.text[0] = "WB"[variant->start.turn];
    bool read =
        dama_fen_read(variant, fen.text, position, err) ||
        (!variant->topology->algebraic &&
         dama_fen_read(variant, with_numbers(variant, r->turned, fen.text).text, position, NULL));
    if (read && (open || (!next && r->game->starts_second)))
        settle_turn(r, next, position);
    return read;
}

bool replay_start(replay *r, dama_error *err)
{
    const written_tag *tag = fen_of(r->game);
    r->start = r->variant->start;
    return !tag || read_fen(r, tag->value, 0, &r->start, err);
}

bool replay_setup(const replay *r, size_t index, dama_position *position, dama_error *err)
{
    return read_fen(r, r->game->tokens[index].text, index + 1, position, err);
}

static const token *first_move(const scan *game)
{
    for (size_t i = 0; (i = scan_next_step(game, i, game->token_count)) < game->token_count; i++)
        if (game->tokens[i].kind == TOKEN_MOVE)
            return &game->tokens[i];
    return NULL;
}

static bool play_facing(replay *r, bool turned)
{
    r->turned = turned;
    if (!replay_start(r, NULL)) {
        r->end = r->start;
        r->moves.count = r->fault_token = 0;
        r->fault = REPLAY_BAD_FEN;
        return false;
    }
    return replay_line(r, &r->start, 0, r->game->token_count);
}

/* Pool has a GameType with letters, in which the side that Dama calls Black is White. */
static bool calls_first_mover_white(const replay *r)
{
    const written_tag *type = scan_tag(r->game, "GameType");
    if (!type || r->variant->start.turn != DAMA_BLACK || r->variant->topology->algebraic)
        return false;
    dama_text fields = text_of("%.*s", (int)type->value.length, type->value.text);
    return strstr(fields.text, ",W,") && strstr(fields.text, ",A");
}

bool replay_swaps_colours(const replay *r)
{
    return r->turned && calls_first_mover_white(r);
}

bool replay_game(replay *r, const scan *game, const dama_variant *variant)
{
    const token *first = first_move(game);
    r->game = game;
    r->variant = variant;
    if (variant->topology->algebraic || !first || !game->squares[first->link].file)
        return play_facing(r, !first && calls_first_mover_white(r));

    /* Letters that are not the variant's own mostly have the first mover at the bottom. */
    bool usual = variant->start.turn == DAMA_BLACK;
    if (play_facing(r, usual))
        return true;
    size_t reached = r->moves.count;
    return play_facing(r, !usual) || (r->moves.count <= reached && play_facing(r, usual));
}
