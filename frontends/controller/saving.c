/* The game as a record, and saving that to a file of the player's. */
#include "state.h"

#include "common/i18n.h"
#include "pdn/text.h"
#include "pdn/write.h"

#include "support/disk.h"
#include "support/text.h"

#include <stdlib.h>
#include <time.h>

#define COMPUTER "Dama ("
#define HUMAN "Player"

pdn_record *blank_record(const choices *chosen)
{
    char date[32] = "";
    struct tm today = { 0 };
    localtime_r(&(time_t){ time(NULL) }, &today);
    strftime(date, sizeof date, "%Y.%m.%d", &today);

    pdn_record *record = pdn_record_new(chosen->variant, chosen->rule_set, &chosen->start);
    if (record && pdn_tag_set(record, "Date", date))
        return record;
    pdn_record_free(record);
    return NULL;
}

pdn_record *reread_record(const controller *c, const dama_setup *setup, const dama_variant *variant)
{
    char *text = pdn_write_text(c->paper.record);
    pdn_options reading = { .setup = setup, .variant = variant };
    pdn_reader *reader = text ? pdn_reader_of(text, strlen(text), "", &reading, NULL) : NULL;
    const pdn_entry *read = reader ? pdn_read(reader) : NULL;
    pdn_record *record = read ? pdn_record_copy(read->record) : NULL;
    pdn_reader_free(reader);
    free(text);
    return record;
}

/* A name that someone has put in the file stays. */
static bool name_player(const controller *c, pdn_record *record, dama_side side)
{
    const char *tag = side == DAMA_WHITE ? "White" : "Black", *name = pdn_tag_value(record, tag);
    bool is_ours = !name || strcmp(name, "?") == 0 || strcmp(name, HUMAN) == 0 ||
                   strncmp(name, COMPUTER, strlen(COMPUTER)) == 0;
    bool is_computer = choices_computer_plays(&c->choices, side);
    return c->paper.foreign || !is_ours ||
           pdn_tag_set(record, tag,
                       is_computer ? text_of(COMPUTER "%s)", c->choices.level->name).text : HUMAN);
}

pdn_record *current_record(const controller *c, const dama_game *game)
{
    pdn_record *record = pdn_record_copy(c->paper.record);
    if (record && pdn_record_update(record, game) && name_player(c, record, DAMA_WHITE) &&
        name_player(c, record, DAMA_BLACK) && sitting_write(c, record))
        return record;
    pdn_record_free(record);
    return NULL;
}

/* Moves that were taken back are left out, unless the game is someone else's. */
static pdn_record *record_to_share(const controller *c)
{
    dama_game *game = dama_game_copy(real_game(c));
    if (!game)
        return NULL;
    if (undone_plies(c) && !c->paper.foreign && !controller_review(c))
        dama_game_conclude(game, (dama_outcome){ .result = DAMA_ONGOING });
    pdn_record *record = current_record(c, game);
    dama_game_free(game);

    if (record && record->result != DAMA_ONGOING)
        sitting_erase(record);
    if (!record || !controller_review(c) ||
        review_annotate(controller_review(c), record, review_translated))
        return record;
    pdn_record_free(record);
    return NULL;
}

char *controller_pdn(const controller *c)
{
    pdn_record *record = record_to_share(c);
    char *text = record ? pdn_write_text(record) : NULL;
    pdn_record_free(record);
    return text;
}

const char *controller_file(const controller *c)
{
    return c->paper.origin.path.text;
}

bool controller_begin_saving(const controller *c, const char *path, saving *s, dama_error *err)
{
    *s = (saving){ .target.path = text_of("%s", path), .game = c->games_begun };
    if (strcmp(s->target.path.text, path) != 0)
        return dama_fail(err, "%s", _("that name is too long"));
    if (shelf_holds(path))
        return dama_fail(err, "%s", _("that folder is for the games that are saved automatically"));
    if (disk_same_file(path, controller_file(c)))
        s->target = (origin){ s->target.path, c->paper.origin.encoding, c->paper.origin.place };
    s->record = record_to_share(c);
    return s->record || dama_fail(err, "out of memory");
}

bool saving_write(saving *s, dama_error *err)
{
    dama_error cause = { "" };
    return pdn_file_save(s->target.path.text, s->target.encoding, s->record, &s->target.place,
                         &cause) ||
           dama_fail(err, _("the game was not saved: %s"), cause.message);
}

void controller_end_saving(controller *c, saving *s, bool written)
{
    dama_text name = pdn_printable(s->target.path.text);
    size_t number = s->target.place.number;
    pdn_record_free(s->record);
    s->record = NULL;
    if (!written)
        return;

    if (s->game == c->games_begun) {
        c->paper.origin = s->target;
        c->autosave.saved_elsewhere = c->autosave.tried;
    }
    announce(c, EVENT_MESSAGE,
             number > 1
                 ? text_of(_("Saved in %s as game %zu, beside the others."), name.text, number).text
                 : text_of(_("Saved in %s."), name.text).text);
}
