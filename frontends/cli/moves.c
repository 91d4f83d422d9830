/* Typed moves, and asking which was meant when the text fits several. */
#include "session.h"

#include "shared/text/i18n.h"
#include "shared/text/words.h"

#include "support/ascii.h"
#include "support/text.h"

#include <dama/private/turn.h>

#include <stdlib.h>

enum {
    MOST_LISTED = 9
};

static const dama_turn *turn_of(const session *s)
{
    return dama_game_turn(controller_game(s->controller));
}

static dama_text names_of(const dama_topology *topology, dama_set cells)
{
    dama_text names = { "" };
    for (int i = 0; i < topology->count; i++)
        if (dama_set_has(cells, topology->order[i]))
            text_add(&names, "%s%s", names.text[0] ? ", " : "",
                     topology->square[topology->order[i]].name);
    return names;
}

bool question_is_open(const session *s)
{
    return s->listed.count || s->entry.count;
}

void close_question(session *s)
{
    s->listed.count = 0;
    entry_clear(&s->entry);
}

static void play(session *s, dama_move move, dama_route route)
{
    dama_error err;
    close_question(s);
    if (!controller_play(s->controller, &move, &route, &err))
        show_refusal(s, err.message);
}

static void ask_by_number(const session *s)
{
    const dama_turn *turn = turn_of(s);
    printf(_("That fits %zu different moves. Which one? Type its number or its route.\n"),
           s->listed.count);
    for (size_t i = 0; i < s->listed.count; i++) {
        const dama_move *move = &s->listed.moves[i];
        printf(_("  %zu) %s, taking %s\n"), i + 1, dama_move_write(turn, move).text,
               names_of(turn->variant->topology, move->captured).text);
    }
}

/* Goes through the stops that leave no choice, then plays the move or asks for the next. */
static void go_on_by_squares(session *s, entry_status status)
{
    const dama_turn *turn = turn_of(s);
    dama_set choices_left = DAMA_EMPTY_SET;
    while (status == ENTRY_OPEN) {
        choices_left = dama_set_or(entry_stops(&s->entry), entry_ends(&s->entry));
        if (dama_set_count(choices_left) != 1)
            break;
        status = entry_tap(&s->entry, turn, dama_set_first(choices_left));
    }

    if (status == ENTRY_COMPLETE)
        play(s, s->entry.move, s->entry.route);
    else if (status == ENTRY_NO_MEMORY)
        show_refusal(s, "out of memory");
    else
        printf(_("That fits %zu different moves. Which square comes after %s: %s?\n"),
               s->entry.count, dama_route_write(turn->variant, &s->entry.route).text,
               names_of(turn->variant->topology, choices_left).text);
}

static void show_piece(session *s, int cell, const dama_move_list *moves)
{
    const dama_turn *turn = turn_of(s);
    const dama_topology *topology = turn->variant->topology;
    dama_set ends = DAMA_EMPTY_SET;
    for (size_t i = 0; i < moves->count; i++)
        ends = dama_set_with(ends, moves->moves[i].to);
    show_board(s, ends);
    show_paragraph(text_of(_("The piece on %s can go to %s."), topology->square[cell].name,
                           names_of(topology, ends).text));
}

static void take_path(session *s, const dama_path *path)
{
    const dama_turn *turn = turn_of(s);
    dama_move_list *matches = &s->listed;

    if (!dama_turn_match(turn, path, matches)) {
        close_question(s);
        show_refusal(s, "out of memory");
    } else if (matches->count == 0) {
        show_refusal(s, words_for_refusal(turn, path).text);
    } else if (path->count == 1) {
        show_piece(s, path->cells[0], matches);
        close_question(s);
    } else if (matches->count > 1 && matches->count <= MOST_LISTED) {
        ask_by_number(s);
    } else {
        matches->count = 0;
        go_on_by_squares(s, entry_among(&s->entry, turn, path));
    }
}

void take_move(session *s, const char *line)
{
    dama_path path;
    dama_error err;
    close_question(s);
    if (controller_may_move(s->controller, &err) &&
        dama_path_read(turn_of(s)->variant->topology, line, &path, &err))
        take_path(s, &path);
    else
        show_refusal(s, err.message);
}

static bool take_number(session *s, const char *line)
{
    char *end = NULL;
    unsigned long number = strtoul(line, &end, 10);
    if (!ascii_is_digit(*line) || (*end && strcmp(end, ")") != 0))
        return false;
    if (number >= 1 && number <= s->listed.count)
        play(s, s->listed.moves[number - 1], (dama_route){ 0 });
    else
        show_refusal(s, text_of(_("type a number from 1 to %zu, or a move"), s->listed.count).text);
    return true;
}

static bool take_square(session *s, const char *line)
{
    const dama_turn *turn = turn_of(s);
    dama_path path;
    if (!dama_path_read(turn->variant->topology, line, &path, NULL) || path.count != 1)
        return false;
    entry_status status = entry_tap(&s->entry, turn, path.cells[0]);
    if (status == ENTRY_REFUSED)
        show_refusal(s, _("none of those moves stops there next"));
    go_on_by_squares(s, status == ENTRY_REFUSED ? ENTRY_OPEN : status);
    return true;
}

bool take_answer(session *s, const char *line)
{
    return s->listed.count ? take_number(s, line) : take_square(s, line);
}
