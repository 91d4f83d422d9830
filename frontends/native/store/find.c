#include "find.h"

#include "shelf.h"

#include "shared/text/i18n.h"

#include "support/text.h"

/* A game is only played on in its file if that is on the shelf and has no other games to lose. */
static bool may_play_on_in(const char *path, const pdn_options *reading, bool *may, dama_error *err)
{
    pdn_listing listing = { 0 };
    bool known = !shelf_holds(path) || pdn_file_list(path, reading, &listing, err);
    *may = listing.count == 1;
    pdn_listing_free(&listing);
    return known;
}

bool find_in_file(found_game *found, const char *path, size_t number, const pdn_options *reading,
                  dama_error *err)
{
    pdn_choice choice = PDN_GIVEN;
    bool in_place = false;
    *found = (found_game){ .origin.encoding = reading->encoding };
    if (!may_play_on_in(path, reading, &in_place, err))
        return false;
    /* The hold comes first, so that the game cannot change once it has been read. */
    if (!in_place)
        found->origin.path = text_of("%s", path);
    else if (!slot_claim(&found->slot, path))
        found->remark = text_of("%s", _("That game is open already, so this is a copy of it."));

    found->record = pdn_file_load(path, reading, number, &found->origin.place, &choice, err);
    if (found->record && choice == PDN_GUESSED)
        found->remark = text_of(_("The file names no variant. Its moves fit %s."),
                                dama_variant_help(found->record->variant, i18n_language())->title);
    return found->record != NULL;
}

void found_game_free(found_game *found)
{
    tree_free(found->record);
    slot_release(&found->slot);
    found->record = NULL;
}

static bool is_wanted(const game_tree *record, const dama_variant *variant)
{
    return record->outcome.result == DAMA_ONGOING && (!variant || record->variant == variant);
}

bool find_unfinished(found_game *found, const pdn_options *wanted, dama_error *err)
{
    shelf kept;
    dama_error damage = { "" };
    bool listed = shelf_list(&kept, err);
    *found = (found_game){ 0 };
    for (size_t i = 0; listed && i < kept.count && !found->record; i++) {
        const char *path = kept.items[i].path;
        if (!slot_is_taken(path) &&
            (!find_in_file(found, path, 1, &(pdn_options){ wanted->setup }, &damage) ||
             !is_wanted(found->record, wanted->variant)))
            found_game_free(found);
    }
    shelf_list_free(&kept);

    if (found->record && damage.message[0])
        found->remark = text_of(_("A later game could not be read: %s"), damage.message);
    if (found->record || !listed)
        return listed;
    return dama_fail(err, "%s",
                     damage.message[0] ? damage.message : _("no game is waiting to be resumed"));
}
