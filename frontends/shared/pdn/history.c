/* Between a record and a game that can be played on. */
#include "record.h"

#include "support/ascii.h"
#include "support/names.h"

#include <stdlib.h>

static size_t shared_moves(const pdn_line *line, const dama_game *game)
{
    size_t count = 0;
    while (count < line->count && count < dama_game_length(game) &&
           dama_move_equal(&line->moves[count].move, &dama_game_at(game, count + 1)->move))
        count++;
    return count;
}

/* A move's alternatives stay beside it, so that trying many does not nest them ever deeper. */
static bool hand_over_variations(pdn_notes *from, pdn_notes *to)
{
    for (size_t i = 0; i < from->count;) {
        pdn_line *variation = from->items[i].variation;
        pdn_line *heir = variation ? pdn_variation_add(to) : NULL;
        if (!variation) {
            i++;
        } else if (heir) {
            *heir = *variation;
            *variation = (pdn_line){ 0 };
            pdn_note_remove(from, i);
        } else {
            return false;
        }
    }
    return true;
}

/* Puts `move` at `ply`, and makes the moves from there on a variation of it. */
static bool branch(pdn_line *line, size_t ply, const dama_move *move)
{
    pdn_move fresh = { .move = *move };
    size_t count = line->count - ply;
    pdn_move *left = malloc(count * sizeof *left);
    pdn_line *variation = left ? pdn_variation_add(&fresh.notes) : NULL;
    if (!variation) {
        free(left);
        return false;
    }
    memcpy(left, line->moves + ply, count * sizeof *left);
    *variation = (pdn_line){ .moves = left, .count = count, .capacity = count };
    line->moves[ply] = fresh;
    line->count = ply + 1;
    return hand_over_variations(&left->notes, &line->moves[ply].notes);
}

static bool update_moves(pdn_line *line, const dama_game *game)
{
    size_t shared = shared_moves(line, game), length = dama_game_length(game);
    if (shared == length)
        pdn_line_cut(line, length);
    if (shared < line->count && !branch(line, shared, &dama_game_at(game, shared + 1)->move))
        return false;
    while (line->count < length)
        if (!pdn_line_add(line, &dama_game_at(game, line->count + 1)->move))
            return false;
    return true;
}

static bool final_outcome(const dama_game *game, dama_outcome *outcome)
{
    dama_game *copy = dama_game_copy(game);
    bool found = copy && dama_game_seek(copy, dama_game_length(copy));
    if (found)
        *outcome = dama_game_outcome(copy);
    dama_game_free(copy);
    return found;
}

bool pdn_record_update(pdn_record *record, const dama_game *game)
{
    size_t plies = record->line.count;
    bool same_moves = plies == dama_game_length(game) && plies == shared_moves(&record->line, game);
    dama_outcome outcome;
    if (!final_outcome(game, &outcome) || !update_moves(&record->line, game))
        return false;
    record->rule_set = dama_game_rule_set(game);
    /* The file's own account of the ending stays for as long as it is true. */
    if (same_moves && record->result == outcome.result)
        return true;

    record->result = outcome.result;
    return pdn_tag_set(record, "Result", NULL) &&
           pdn_tag_set(record, "Termination",
                       outcome.result == DAMA_ONGOING ? NULL : reason_names[outcome.reason]);
}

pdn_record *pdn_record_of(const dama_game *game)
{
    pdn_record *record = pdn_record_new(dama_game_variant(game), dama_game_rule_set(game),
                                        &dama_game_at(game, 0)->position);
    if (record && pdn_record_update(record, game))
        return record;
    pdn_record_free(record);
    return NULL;
}

static dama_reason stated_reason(const pdn_record *record)
{
    const char *termination = pdn_tag_value(record, "Termination");
    for (dama_reason reason = DAMA_RESIGNATION; termination && reason <= DAMA_FORFEIT; reason++)
        if (ascii_starts_with(termination, reason_names[reason]))
            return reason;
    if (termination && ascii_starts_with(termination, "time"))
        return DAMA_OUT_OF_TIME;
    return DAMA_UNSTATED;
}

static void conclude(dama_game *game, const pdn_record *record)
{
    if (record->result == DAMA_ONGOING || record->result == dama_game_outcome(game).result)
        return;
    dama_outcome outcome = { record->result, stated_reason(record) };
    if (outcome.reason == DAMA_ADJUDICATION)
        outcome.limit = (int)record->line.count;
    dama_game_conclude(game, outcome);
}

dama_game *pdn_record_game(const pdn_record *record, dama_error *err)
{
    dama_game *game = dama_game_new(record->variant, record->rule_set, &record->start);
    bool played = game || dama_fail(err, "out of memory");
    for (size_t i = 0; played && i < record->line.count; i++)
        played = dama_game_play(game, &record->line.moves[i].move, err);
    if (!played) {
        dama_game_free(game);
        return NULL;
    }
    conclude(game, record);
    return game;
}
