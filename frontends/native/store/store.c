#include "store.h"

#include "native/files/pdn_save.h"
#include "shared/pdn/describe.h"
#include "shared/text/i18n.h"

#include "support/disk.h"
#include "support/memory.h"
#include "support/strbuf.h"

void origin_free(origin *o)
{
    g_free(o->path);
    memset(o, 0, sizeof *o);
}

void found_free(found *f)
{
    g_free(f->several);
    tree_free(f->tree);
    origin_free(&f->origin);
    locked_close(f->autosave);
    g_free(f->copy_of);
    free(f->remark);
    g_free(f->also_fit);
    memset(f, 0, sizeof *f);
}

/* The caller frees it. */
static char *path_of(const char *name)
{
    char *path = g_filename_from_uri(name, NULL, NULL);
    return path ? path : g_strdup(name);
}

/* Takes over the sentence. */
static void remark(found *f, char *sentence)
{
    autofree char *owned = sentence, *earlier = f->remark;
    f->remark = strf("%s%s%s", earlier ? earlier : "", earlier ? " " : "", owned);
}

/* Keeps the entry's game in place of any other, or else the reason why it is not legal. */
static void take_game(found *f, pdn_file *file, const pdn_entry *entry, dama_error *fault)
{
    g_clear_pointer(&f->tree, tree_free);
    free(f->remark);
    f->remark = pdn_words_for_guess(entry);
    g_free(f->also_fit);
    f->also_fit = g_memdup2(entry->also_fit, entry->also_fit_count * sizeof(dama_variant *));
    f->also_fit_count = entry->also_fit_count;
    f->origin.place = pdn_place(entry);
    *fault = entry->error;
    if (entry->legal)
        f->tree = pdn_take(file->reader);
}

/* In one pass, since a pipe allows no more. Of several games with the same text, the one with the
 * right number is meant. If no number is wanted, a second game leaves `f` with neither. */
static bool look_through(found *f, pdn_file *file, game_place wanted, dama_error *err)
{
    dama_error fault = { "" };
    bool settled = false;
    for (const pdn_entry *entry; !settled && (entry = pdn_file_next(file));) {
        if (!wanted.number && file->last > 1) {
            found_free(f);
            return true;
        }
        if (!wanted.digest || span_digest(entry->source) == wanted.digest)
            take_game(f, file, entry, &fault);
        settled = wanted.number && f->origin.place.number && file->last >= wanted.number;
    }
    if (!settled && !pdn_file_finish(file, err))
        return false;
    if (f->origin.place.number)
        return f->tree || dama_fail(err, "%s", fault.message);
    return dama_fail(err, _("%s has changed, and no longer has that game; open it again"),
                     file->name);
}

/* False if the game is no longer just where it was. */
static bool go_straight_to(found *f, pdn_file *file, game_place wanted)
{
    const pdn_entry *entry = pdn_read_at(file->reader, &wanted);
    if (entry && entry->legal)
        take_game(f, file, entry, &(dama_error){ "" });
    return f->tree != NULL;
}

/* `wanted` may be without an offset, without a digest too, or without even a number. */
static bool find(found *f, const char *path, game_place wanted, const file_options *options,
                 dama_error *err)
{
    pdn_file file;
    file_options asked = *options;
    asked.pdn.lists_fits = true;
    asked.only = wanted.digest ? 0 : wanted.number;
    *f = (found){ 0 };
    bool done =
        pdn_file_open(&file, path, &asked, err) &&
        (wanted.offset ? go_straight_to(f, &file, wanted) : look_through(f, &file, wanted, err));
    if (done && file.decoder.guessed)
        remark(f, strf(_("Its text is not UTF-8, and was read as %s."), file.decoder.encoding));
    if (done && f->tree)
        f->origin = (origin){ g_strdup(path), options->encoding, f->origin.place };
    else if (done)
        f->several = g_strdup(path);
    pdn_file_close(&file);
    return done || (wanted.offset &&
                    find(f, path, (game_place){ wanted.number, wanted.digest }, options, err));
}

/* A game is only played on in its file if that has no other games to lose. The lock comes first, so
 * that the game cannot change once it has been read. */
static bool find_autosave(found *f, const char *path, size_t number, const file_options *options,
                          dama_error *err)
{
    locked_file *held = locked_try(path);
    bool done = find(f, path, (game_place){ 0 }, options, err);
    if (done && number && (f->several || number > 1)) {
        found_free(f);
        done = find(f, path, (game_place){ number }, options, err);
    } else if (done && f->tree && !f->also_fit_count) {
        origin_free(&f->origin);
        f->autosave = g_steal_pointer(&held);
        f->copy_of = f->autosave ? NULL : g_strdup(path);
        if (f->copy_of)
            remark(f, strf("%s", _("That game is open already, so this is a copy of it.")));
    }
    locked_close(held);
    return done;
}

bool store_open(found *f, const char *path, size_t number, const file_options *options,
                dama_error *err)
{
    g_autofree char *local = path_of(path);
    return autosave_folder_holds(local) ? find_autosave(f, local, number, options, err)
                                        : find(f, local, (game_place){ number }, options, err);
}

bool store_reopen(found *f, const origin *o, const file_options *options, dama_error *err)
{
    *f = (found){ 0 };
    if (!o->path)
        return dama_fail(err, "this game is not from a file");
    return find(f, o->path, o->place, &(file_options){ options->pdn, o->encoding }, err);
}

/* An autosave says what it is, whatever flags were given for other files. */
bool store_open_autosave(found *f, const char *path, const file_options *options, dama_error *err)
{
    file_options own = { options->pdn };
    own.pdn.variant = NULL;
    return find_autosave(f, path, 1, &own, err);
}

static bool may_go_on(const file_options *options, dama_error *err)
{
    return !options->pdn.interrupted || !options->pdn.interrupted(options->pdn.context) ||
           dama_fail(err, "the reading was interrupted");
}

static bool is_wanted(const found *f, const dama_variant *variant)
{
    return f->tree && !f->copy_of && f->tree->outcome.result == DAMA_ONGOING &&
           (!variant || f->tree->variant == variant);
}

bool store_resume(found *f, const file_options *options, dama_error *err)
{
    autosave_files files;
    dama_error damage = { "" };
    bool listed = autosave_files_read(&files, err);
    *f = (found){ 0 };
    for (size_t i = 0; listed && i < files.count && !f->tree; i++) {
        if (!store_open_autosave(f, files.items[i].path, options, &damage) ||
            !is_wanted(f, options->pdn.variant))
            found_free(f);
        listed = may_go_on(options, err);
    }
    autosave_files_free(&files);

    if (f->tree && damage.message[0])
        remark(f, strf(_("A later game could not be read: %s"), damage.message));
    if (f->tree || !listed)
        return listed;
    return dama_fail(err, "%s",
                     damage.message[0] ? damage.message : _("no game is waiting to be resumed"));
}

char *store_describe_resumable(const dama_setup *setup)
{
    autosave_files files;
    pdn_file file = { 0 };
    char *words = NULL;
    size_t latest = 0;
    autosave_files_read(&files, NULL);
    while (latest < files.count && autosave_is_taken(files.items[latest].path))
        latest++;
    if (latest < files.count &&
        pdn_file_open(&file, files.items[latest].path, &(file_options){ { setup } }, NULL))
        words = pdn_words_for_unfinished(pdn_read(file.reader));
    pdn_file_close(&file);
    autosave_files_free(&files);
    return words;
}

bool store_save(origin *o, const char *path, const char *text, dama_error *err)
{
    g_autofree char *local = path_of(path);
    if (autosave_folder_holds(local))
        return dama_fail(err, "%s", _("that folder is for the games that are saved automatically"));

    origin target = o->path && disk_same_file(local, o->path) ? *o : (origin){ 0 };
    pdn_change change = { target.place, text };
    dama_error cause = { "" };
    if (!pdn_save(local, target.encoding, &change, 1, &cause))
        return dama_fail(err, _("the game was not saved: %s"), cause.message);
    g_free(o->path);
    *o = (origin){ g_steal_pointer(&local), target.encoding, change.place };
    return true;
}
