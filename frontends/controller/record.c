#include "record.h"

#include "words.h"

#include "common/i18n.h"
#include "common/text_stream.h"

#include "support/move_text.h"
#include "support/text.h"

#include <dama/fen.h>
#include <dama/private/turn.h>

/* The move that leads to `ply`, with no text or route yet. */
static recorded_move number_move(const dama_game *game, size_t ply)
{
    dama_side opener = dama_game_variant(game)->start.turn;
    size_t slot = ply - 1 + (dama_game_at(game, 0)->position.turn != opener);
    return (recorded_move){ .number = slot / 2 + 1, .opens = slot % 2 == 0 };
}

/* The move as it stands in running text, with any number and space before it. */
static dama_text in_a_row(const recorded_move *move, bool first)
{
    if (first)
        return text_of(move->opens ? "%zu. %s" : "%zu... %s", move->number, move->text.text);
    if (move->opens)
        return text_of(" %zu. %s", move->number, move->text.text);
    return text_of(" %s", move->text.text);
}

recorded_move record_move(const dama_game *game, size_t ply)
{
    const dama_variant *variant = dama_game_variant(game);
    const dama_position *before = &dama_game_at(game, ply - 1)->position;
    const dama_move *move = &dama_game_at(game, ply)->move;
    recorded_move recorded = number_move(game, ply);

    recorded.text = move_text_at(variant, before, move);
    dama_route_complete(&(dama_turn){ variant, *before }, move, &recorded.route);
    return recorded;
}

void record_print(FILE *out, const dama_game *game)
{
    for (size_t ply = 1; ply <= dama_game_length(game); ply++) {
        recorded_move move = record_move(game, ply);
        fputs(in_a_row(&move, ply == 1).text, out);
    }
}

char *record_write(const dama_game *game)
{
    text_stream text;
    if (text_stream_open(&text))
        record_print(text.out, game);
    return text_stream_close(&text);
}

dama_text record_write_line(const dama_game *game, size_t ply, const dama_move *moves, size_t count,
                            size_t width)
{
    const dama_variant *variant = dama_game_variant(game);
    dama_position position = dama_game_at(game, ply)->position;
    dama_text line = { "" };
    for (size_t i = 0; i < count; i++) {
        recorded_move move = number_move(game, ply + 1 + i);
        move.text = move_text_at(variant, &position, &moves[i]);
        dama_text next = in_a_row(&move, i == 0);
        if (i > 0 && strlen(line.text) + strlen(next.text) > width)
            break;
        text_add(&line, "%s", next.text);
        position = dama_play(variant, &position, &moves[i]);
    }
    return line;
}

static bool match_one(const dama_turn *turn, const dama_path *path, dama_move_list *matches,
                      dama_error *err)
{
    if (path->count == 1)
        return dama_fail(err, "%s", _("a move names at least two squares"));
    if (!dama_turn_match(turn, path, matches))
        return dama_fail(err, "out of memory");
    if (matches->count == 0)
        return dama_fail(err, "%s", words_for_refusal(turn, path).text);
    return matches->count == 1 ||
           dama_fail(err, _("it could be %s"), words_for_moves(turn, matches).text);
}

bool record_read_move(const dama_turn *turn, const char *text, dama_move *move, dama_error *err)
{
    dama_path path;
    dama_move_list matches = { 0 };
    bool found = dama_path_read(turn->variant->topology, text, &path, err) &&
                 match_one(turn, &path, &matches, err);
    if (found && matches.moves)
        *move = matches.moves[0];
    dama_move_list_free(&matches);
    return found;
}

static const char *skip_numbering(const char *text)
{
    text += strspn(text, " \t");
    const char *after = text + strspn(text, "0123456789");
    return *after == '.' ? after + strspn(after, ". \t") : text;
}

bool record_read_line(const dama_turn *turn, const char *text, dama_move_list *moves,
                      dama_error *err)
{
    dama_turn now = { 0 };
    dama_error cause = { "out of memory" };
    bool read = dama_turn_copy(&now, turn) || dama_fail(err, "%s", cause.message);
    while (read && *(text = skip_numbering(text))) {
        size_t length = strcspn(text, " \t");
        dama_text word = text_of("%.*s", (int)length, text);
        dama_move move = { 0 };
        read = (record_read_move(&now, word.text, &move, &cause) &&
                dama_move_list_add(moves, &move) && dama_turn_play(&now, &move)) ||
               dama_fail(err, "%.40s: %s", word.text, cause.message);
        text += length;
    }
    dama_turn_free(&now);
    return read;
}

bool record_diagram(const dama_variant *variant, const dama_passage *passage,
                    dama_position *position, dama_route *route)
{
    if (!passage->fen || !dama_fen_read(variant, passage->fen, position, NULL))
        return false;

    dama_path path;
    dama_turn turn = { 0 };
    dama_move_list matches = { 0 };
    *route = (dama_route){ 0 };
    if (passage->move && dama_path_read(variant->topology, passage->move, &path, NULL) &&
        dama_turn_set(&turn, variant, position) && dama_turn_match(&turn, &path, &matches) &&
        matches.count)
        dama_route_complete(&turn, matches.moves, route);
    dama_move_list_free(&matches);
    dama_turn_free(&turn);
    return true;
}
