/* The soak's steps and checks that go by way of the disk. */
#include "soak.h"

#include <unistd.h>

static pdn_options reading(const soak *s)
{
    return (pdn_options){ controller_setup(s->c) };
}

static void open_found(soak *s, found_game *found)
{
    dama_error err = { "" };
    choices usual = controller_next_game(s->c);
    require(controller_open(s->c, found, &usual, NULL, &err), "cannot open: %s", err.message);
}

/* Undone moves may be left out of a file, and then so is the result. */
static void require_same_game(const pdn_record *record, const dama_game *game, size_t least)
{
    const pdn_line *line = &record->line;
    require(record->variant == dama_game_variant(game) &&
                record->rule_set == dama_game_rule_set(game) &&
                dama_position_equal(&record->start, &dama_game_at(game, 0)->position),
            "the file starts another game");
    require(line->count >= least && line->count <= dama_game_length(game),
            "the file has %zu plies of %zu", line->count, dama_game_length(game));
    for (size_t ply = 1; ply <= line->count; ply++)
        require(dama_move_equal(&line->moves[ply - 1].move, &dama_game_at(game, ply)->move),
                "the file differs at ply %zu", ply);
    require(line->count < dama_game_length(game) ||
                record->result == dama_game_final_outcome(game).result,
            "the file has another result");
}

void save_and_load(soak *s)
{
    dama_text path = text_of("%s/%zu.pdn", s->folder, roll(s, 2));
    pdn_options wanted = reading(s);
    dama_error err = { "" };
    found_game found = { 0 };
    saving copy;
    if (roll(s, 4) == 0)
        unlink(path.text);
    require(controller_begin_saving(s->c, path.text, &copy, &err) && saving_write(&copy, &err) &&
                find_in_file(&found, path.text, copy.target.place.number, &wanted, &err),
            "cannot save and load: %s", err.message);
    controller_end_saving(s->c, &copy, true);

    const dama_game *game = real_game(s->c);
    require_same_game(found.record, game, dama_game_length(game) - undone_plies(s->c));
    /* Now and then it is passed off as someone else's, whose variations can be followed. */
    if (roll(s, 3) == 0)
        sitting_erase(found.record);
    if (roll(s, 3))
        open_found(s, &found);
    found_game_free(&found);
}

/* It may be the game in play. */
void open_from_shelf(soak *s)
{
    pdn_options wanted = reading(s);
    dama_error err = { "" };
    found_game found = { 0 };
    shelf kept;
    require(shelf_list(&kept, &err), "cannot list the shelf: %s", err.message);
    size_t latest = roll(s, 4);
    if (latest < kept.count) {
        require(find_in_file(&found, kept.items[latest].path, 1, &wanted, &err),
                "cannot read an autosave: %s", err.message);
        open_found(s, &found);
    }
    found_game_free(&found);
    shelf_list_free(&kept);
}

void check_autosave(soak *s)
{
    const dama_game *game = real_game(s->c);
    snapshot now = { fingerprint_of(game), dama_game_final_outcome(game).result };
    if (!controller_is_kept(s->c) ||
        (now.moves == s->on_disk.moves && now.result == s->on_disk.result))
        return;

    pdn_options wanted = reading(s);
    dama_error err = { "" };
    pdn_record *record = pdn_file_load(s->c->autosave.slot.path.text, &wanted, 1, NULL, NULL, &err);
    require(record, "cannot read the autosave: %s", err.message);
    require_same_game(record, game, dama_game_length(game));
    pdn_record_free(record);
    s->on_disk = now;
}
