/* Taking up a game from a file. */
#include "state.h"

#include "common/i18n.h"

#include "support/disk.h"

bool reading_from_options(pdn_options *reading, const launch *l, dama_error *err)
{
    const char *name = l->options->flags[FLAG_VARIANT].text;
    *reading = (pdn_options){ .setup = l->setup,
                              .variant = name ? dama_setup_variant(l->setup, name, err) : NULL,
                              .encoding = l->options->flags[FLAG_ENCODING].text };
    return !name || reading->variant;
}

static void obey_flags(choices *chosen, const choices *usual, const options *o)
{
    if (choices_name_an_opponent(o))
        chosen->against_friend = usual->against_friend;
    if (o->flags[FLAG_LEVEL].given)
        chosen->level = usual->level;
    if (o->flags[FLAG_SIDE].given)
        chosen->side = usual->side;
    if (o->flags[FLAG_SEED].given)
        chosen->seed = usual->seed;
}

static choices choices_for(const dama_game *game, const choices *usual)
{
    choices chosen = *usual;
    chosen.rule_set = dama_game_rule_set(game);
    chosen.start = dama_game_at(game, 0)->position;
    chosen.against_friend = true;
    chosen.side = dama_game_turn(game)->position.turn;
    chosen.time = (time_control){ 0 };
    return chosen;
}

static bool is_on_the_board(const controller *c, const found_game *found)
{
    const slot *own = &c->autosave.slot;
    return own->held && disk_same_file(own->path.text, found->slot.path.text);
}

bool controller_open(controller *c, found_game *found, const choices *usual, const options *flags,
                     dama_error *err)
{
    if (is_on_the_board(c, found)) {
        announce(c, EVENT_MESSAGE, _("That is the game on the board."));
        return true;
    }

    choices fallback = *usual;
    if (!choices_set_variant(&fallback, c->launch->setup, found->record->variant->name, err))
        return false;
    dama_game *game = pdn_record_game(found->record, err);
    if (!game || !clocks_reserve(c, dama_game_length(game)) ||
        !dama_game_seek(game, sitting_read_ply(found->record))) {
        dama_game_free(game);
        return game && dama_fail(err, "out of memory");
    }

    choices chosen = choices_for(game, &fallback);
    bool ours = sitting_read_choices(c, found->record, &chosen, &found->remark);
    if (flags)
        obey_flags(&chosen, &fallback, flags);
    take_up(c, game, found->record, &chosen);
    sitting_read_clocks(c);
    c->paper.foreign = !ours;
    c->paper.usual = fallback;
    c->paper.origin = found->origin;
    autosave_begin(c, &found->slot);
    found->record = NULL;

    leave_position(c);
    announce(c, EVENT_OPENED, "");
    if (found->remark.text[0])
        announce(c, EVENT_MESSAGE, found->remark.text);
    carry_on(c);
    return true;
}
