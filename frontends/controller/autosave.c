/* Keeping the game on the shelf as it is played. */
#include "state.h"

#include "common/i18n.h"
#include "pdn/write.h"

#include "support/text.h"

#include <stdlib.h>

void controller_autosave(controller *c)
{
    c->autosave.on = true;
}

static snapshot snapshot_of(const controller *c)
{
    const dama_game *game = real_game(c);
    return (snapshot){ .moves = fingerprint_of(game),
                       .result = dama_game_final_outcome(game).result,
                       .undone = undone_plies(c),
                       .level = c->choices.against_friend ? NULL : c->choices.level };
}

static bool is_same_game(const snapshot *a, const snapshot *b)
{
    return a->moves == b->moves && a->result == b->result;
}

void autosave_begin(controller *c, slot *held)
{
    autosave *a = &c->autosave;
    a->tried = snapshot_of(c);
    a->saved_elsewhere = a->tried;
    a->failing = false;
    if (held) {
        a->slot = *held;
        *held = (slot){ 0 };
    }
}

static bool write_game(controller *c, dama_error *err)
{
    pdn_record *record = current_record(c, real_game(c));
    char *text = record ? pdn_write_text(record) : NULL;
    bool written =
        text ? slot_write(&c->autosave.slot, text, err) : dama_fail(err, "out of memory");
    pdn_record_free(record);
    free(text);
    return written;
}

/* The player hears when saving stops working and when it works again, not at every move. */
static void save_now(controller *c)
{
    autosave *a = &c->autosave;
    dama_error err = { "" };
    bool was_failing = a->failing;
    a->failing = !write_game(c, &err);
    if (a->failing && !was_failing)
        announce(c, EVENT_WARNING,
                 text_of(_("this game could not be saved automatically (%s). Earlier games are "
                           "safe; to keep this one, save it somewhere else."),
                         err.message)
                     .text);
    if (!a->failing && was_failing)
        announce(c, EVENT_RECOVERED, _("The game is being saved again."));
}

/* A game is only put on the shelf once the player has added something to it. */
static bool is_worth_keeping(const controller *c, const snapshot *now)
{
    const autosave *a = &c->autosave;
    const dama_game *game = real_game(c);
    bool computer_opens = choices_computer_plays(&c->choices, c->choices.start.turn);
    bool is_new = c->paper.foreign ? now->moves != a->tried.moves : !is_same_game(now, &a->tried);
    return a->slot.held || a->failing || (is_new && dama_game_length(game) > computer_opens);
}

void autosave_follow(controller *c)
{
    autosave *a = &c->autosave;
    if (!a->on)
        return;

    snapshot now = snapshot_of(c), before = a->tried;
    bool was_finished = before.result != DAMA_ONGOING;
    if (is_same_game(&now, &before) &&
        (was_finished || (now.undone == before.undone && now.level == before.level)))
        return;
    /* A finished game stays as it is, and what is played on from it is another. */
    if (was_finished)
        slot_release(&a->slot);
    if (is_worth_keeping(c, &now))
        save_now(c);
    a->tried = now;
}

bool controller_is_kept(const controller *c)
{
    return c->autosave.slot.held && !c->autosave.failing;
}

bool controller_would_lose(controller *c)
{
    autosave *a = &c->autosave;
    if (a->failing)
        save_now(c);
    return a->failing && !is_same_game(&a->saved_elsewhere, &a->tried);
}

void autosave_end(controller *c)
{
    autosave *a = &c->autosave;
    bool clock_has_run = a->slot.held && c->choices.time.seconds && a->tried.result == DAMA_ONGOING;
    if (a->on && (a->failing || clock_has_run))
        save_now(c);
    slot_release(&a->slot);
}
