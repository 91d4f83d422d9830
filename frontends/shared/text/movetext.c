#include "movetext.h"

#include "i18n.h"
#include "refusal.h"
#include "words.h"

#include "support/memory.h"
#include "support/strbuf.h"

#include <dama/fen.h>
#include <dama/private/turn.h>

#include <string.h>

char *movetext_write(const dama_variant *variant, const dama_position *start, size_t half,
                     const dama_move *moves, size_t count)
{
    strbuf line = { 0 };
    dama_position position = *start;
    for (size_t i = 0; i < count; i++, half++) {
        if (i == 0 || half % 2 == 0)
            strbuf_addf(&line, "%s%zu%s", i ? " " : "", half / 2 + 1, half % 2 ? "..." : ".");
        strbuf_addf(&line, " %s", dama_move_write_at(variant, &position, &moves[i]).text);
        position = dama_play(variant, &position, &moves[i]);
    }
    return strbuf_take(&line);
}

char *movetext_of_nodes(const dama_variant *variant, const node *from, const node *last)
{
    size_t count = last->half - from->half;
    dama_move *moves = allocated(calloc(count + 1, sizeof *moves));
    for (size_t i = count; i--; last = last->parent)
        moves[i] = last->move;
    char *text = movetext_write(variant, &from->position, from->half, moves, count);
    free(moves);
    return text;
}

bool movetext_read_move(const dama_turn *turn, const char *text, dama_move *move, dama_error *err)
{
    dama_path path;
    dama_move_list matches = { 0 };
    bool read = dama_turn_read(turn, text, &path, &matches, err) &&
                (path.count > 1 || dama_fail(err, "%s", _("a move names at least two squares")));
    if (read && matches.count == 1) {
        *move = matches.moves[0];
    } else if (read) {
        autofree char *words =
            matches.count ? words_for_moves(turn, &matches) : words_for_refusal(turn, &path);
        read = dama_fail(err, matches.count ? _("it could be %s") : "%s", words);
    }
    dama_move_list_free(&matches);
    return read;
}

static const char *skip_numbering(const char *text)
{
    text += strspn(text, " \t");
    const char *after = text + strspn(text, "0123456789");
    return *after == '.' ? after + strspn(after, ". \t") : text;
}

bool movetext_read_line(const dama_turn *turn, const char *text, dama_move_list *moves,
                        dama_error *err)
{
    dama_turn now = { 0 };
    dama_error cause = { "out of memory" };
    bool read =
        dama_turn_set(&now, turn->variant, &turn->position) || dama_fail(err, "%s", cause.message);
    while (read && *(text = skip_numbering(text))) {
        autofree char *word = strf("%.*s", (int)strcspn(text, " \t"), text);
        dama_move move = { 0 };
        read = (movetext_read_move(&now, word, &move, &cause) && dama_move_list_add(moves, &move) &&
                dama_turn_play(&now, &move)) ||
               dama_fail(err, "%s: %s", word, cause.message);
        text += strlen(word);
    }
    dama_turn_free(&now);
    return read;
}

bool movetext_read_diagram(const dama_variant *variant, const dama_passage *passage,
                           dama_position *position, dama_route *route)
{
    if (!passage->fen || !dama_fen_read(variant, passage->fen, position, NULL))
        return false;

    dama_move move;
    dama_turn turn = { 0 };
    *route = (dama_route){ 0 };
    if (passage->move && dama_turn_set(&turn, variant, position) &&
        dama_move_read(&turn, passage->move, &move, NULL))
        dama_route_complete(&turn, &move, route);
    dama_turn_free(&turn);
    return true;
}
