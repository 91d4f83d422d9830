#include "naming.h"

#include "support/array.h"
#include "support/ascii.h"
#include "support/strbuf.h"

#include <dama/fen.h>

/* -1 if there is none. Passes over it and the comma after it. */
static int read_field(const char **text)
{
    int number = ascii_is_digit(**text) ? 0 : -1;
    for (; ascii_is_digit(**text); ++*text)
        number = number < 10000 ? number * 10 + **text - '0' : number;
    *text += strspn(*text, ", ");
    return number;
}

game_type game_type_read(const char *text)
{
    text = text ? ascii_skip_spaces(text) : "";
    game_type type = { read_field(&text), .inverted = -1 };
    if (type.number < 0 || !*text || !strchr("WBwb", *text))
        return type;
    type.first = ascii_lower(*text++) == 'w' ? 'W' : 'B';
    text += strspn(text, ", ");
    type.width = read_field(&text);
    type.height = read_field(&text);
    if (*text && strchr("NAna", *text) && text[1] >= '0' && text[1] <= '3') {
        type.notation = ascii_lower(*text++) == 'n' ? 'N' : 'A';
        type.corner = read_field(&text);
        type.inverted = read_field(&text);
    }
    return type;
}

game_type game_type_of(const scan *game)
{
    const written_tag *tag = scan_tag(game, "GameType");
    return game_type_read(tag ? tag->value.text : NULL);
}

/* A square in a FEN follows its side's letter, a king's, a comma or a dash. */
static const char *fen_square(const char *fen, const char *at, dama_written_square *square)
{
    bool may_start = at > fen && at[-1] != ':' && at[-1] != '+' && !ascii_is_digit(at[-1]) &&
                     ascii_lower(ascii_peek(at)) != 'k' &&
                     !(at > fen + 1 && at[-2] == ':' && strchr("HFhf", at[-1]));
    return may_start ? dama_square_scan(at, square) : NULL;
}

static dama_written_square first_square_of(pdn_span fen)
{
    dama_written_square square = { 0 };
    for (size_t i = 0; i < fen.length; i++)
        if (fen_square(fen.text, fen.text + i, &square))
            return square;
    return (dama_written_square){ 0 };
}

dama_written_square first_lettered_square(const scan *game)
{
    const written_tag *fen = game->square_count ? NULL : scan_tag(game, "FEN");
    return game->square_count ? game->squares[1]
           : fen              ? first_square_of(fen->value)
                              : (dama_written_square){ 0 };
}

/* A number as the letter and rank that it has for the first mover. */
static dama_written_square renumbered(const naming *n, dama_written_square square)
{
    if (!n->renumbers || square.file || square.number > n->variant->topology->count)
        return square;
    int per_row = n->type.width / 2;
    int row = (square.number - 1) / per_row, column = (square.number - 1) % per_row;
    int y = n->type.corner & 2 ? n->type.height - 1 - row : row;
    int x = 2 * (n->type.corner & 1 ? per_row - 1 - column : column) + (y + n->type.inverted) % 2;
    return (dama_written_square){ (uint8_t)(x + 1), (uint8_t)(y + 1) };
}

static naming facing_first_mover(naming n, dama_written_square example, bool declared)
{
    dama_side first = n.variant->start.turn;
    n.facing = dama_facing_for(n.variant->topology, first, example);
    /* Unless it says otherwise, whoever wrote it took the side at the bottom for White. */
    n.swaps_pieces = (declared ? n.type.first : 'W') != "WB"[first];
    n.swaps_players = declared && n.swaps_pieces;
    return n;
}

/* False unless the GameType numbers a whole chequered board, and not as the variant does. */
static bool declares_numbers(naming *n)
{
    const dama_topology *topology = n->variant->topology;
    dama_written_square one = { 0, 1 };
    if (n->type.notation != 'N' || topology->count * 2 != topology->width * topology->height ||
        topology->width % 2)
        return false;
    if (n->type.inverted < 0)
        n->type.inverted = topology->cell_at[0][0] == DAMA_NO_CELL;
    n->renumbers = true;
    *n = facing_first_mover(*n, renumbered(n, one), true);
    return dama_square_place(topology, n->facing, renumbered(n, one)) != numbered_cell(topology, 1);
}

size_t namings_for(const scan *game, const dama_variant *variant, naming namings[2])
{
    const dama_topology *topology = variant->topology;
    naming own = namings[0] = namings[1] = (naming){ variant, .type = game_type_of(game) };
    game_type type = own.type;
    dama_written_square example = first_lettered_square(game);
    bool applies = type.width == topology->width && type.height == topology->height;
    bool letters = applies && type.notation == 'A';

    if (!example.file && !(letters && !game->square_count && !scan_tag(game, "FEN"))) {
        bool declared = applies && declares_numbers(&own);
        namings[0] = declared ? own : namings[0];
        return 1 + declared;
    }
    if (topology->algebraic) {
        if (letters && type.inverted == (topology->cell_at[0][0] != DAMA_NO_CELL))
            namings[0].facing = dama_facing_for(topology, DAMA_WHITE, example);
        return 1;
    }
    /* Letters on a numbered board mostly have the first mover at the bottom. */
    namings[1].facing = dama_facing_for(topology, DAMA_WHITE, example);
    namings[0] = game->moves || letters ? facing_first_mover(own, example, letters) : namings[1];
    return variant->start.turn == DAMA_BLACK ? 2 : 1;
}

bool naming_place(const naming *n, const scan *game, const token *move, dama_placed_move *placed,
                  dama_error *err)
{
    dama_written_move lettered;
    const dama_written_square *squares = game->squares + move->link;
    for (size_t i = 0; n->renumbers && i < move->squares; i++)
        lettered.squares[i] = renumbered(n, squares[i]);
    return dama_move_place(n->variant->topology, n->facing,
                           n->renumbers ? lettered.squares : squares, move->squares, placed, err);
}

/* Adds the square at `at`, or all of a range of numbers. NULL if the board lacks one. */
static const char *translate_range(const naming *n, const char *fen, const char *at, strbuf *out)
{
    const dama_topology *topology = n->variant->topology;
    dama_written_square square, last;
    const char *end = fen_square(fen, at, &square),
               *crown = at > fen && (at[-1] | ' ') == 'k' ? "K" : "";
    if (!end)
        return NULL;
    const char *range = *end == '-' && !square.file ? dama_square_scan(end + 1, &last) : NULL;
    for (const char *comma = "";; comma = ",", square.number++) {
        int cell = dama_square_place(topology, n->facing, renumbered(n, square));
        if (cell == DAMA_NO_CELL)
            return NULL;
        strbuf_addf(out, "%s%s%s", comma, *comma ? crown : "", topology->square[cell].name);
        if (!range || square.number >= last.number)
            return range ? range : end;
    }
}

/* The same FEN with the variant's own names for its squares and sides. */
static char *translate_fen(const naming *n, const char *fen)
{
    strbuf out = { 0 };
    for (const char *c = fen, *end; *c; c = end ? end : c + 1) {
        bool swaps = n->swaps_pieces && (c == fen || c[-1] == ':') && strchr("WBwb", *c);
        end = translate_range(n, fen, c, &out);
        if (!end)
            strbuf_add(&out, !swaps ? c : ascii_lower(*c) == 'w' ? "B" : "W", 1);
    }
    return strbuf_take(&out);
}

bool naming_read_fen(const naming *n, const scan *game, pdn_span fen, size_t next,
                     dama_position *position, dama_error *err)
{
    fen = span_trimmed(ascii_skip_spaces(fen.text), fen.text + fen.length);
    autofree char *written = span_copy(fen);
    bool open = *written == '?';
    if (open)
        *written = "WB"[n->variant->start.turn ^ n->swaps_pieces];
    bool foreign = n->renumbers || (first_square_of(fen).file &&
                                    (!n->variant->topology->algebraic || n->facing.files_reversed));
    autofree char *translated = foreign ? translate_fen(n, written) : NULL;
    if (!dama_fen_read(n->variant, foreign ? translated : written, position, err))
        return false;

    /* A FEN may leave open who moves, or say White and then begin with "1...". */
    dama_placed_move placed;
    dama_side other = dama_opponent(position->turn);
    open |= !next && game->starts_second;
    next = scan_next_step(game, next, game->token_count);
    if (open && next < game->token_count && game->tokens[next].kind == TOKEN_MOVE &&
        naming_place(n, game, &game->tokens[next], &placed, NULL) && placed.file < 0 &&
        dama_set_has(position->pieces[other], placed.path.cells[0]))
        position->turn = other;
    return true;
}
