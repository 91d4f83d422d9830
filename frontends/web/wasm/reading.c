/* Opening and listing the games of texts that the worker holds. */
#include "bridge.h"

#include "shared/pdn/describe.h"

#include "support/memory.h"
#include "support/strbuf.h"

enum {
    GAMES_AT_A_TIME = 100 /* between which the worker can do other things */
};

static pdn_reader *new_reader(const char *name, pdn_options options)
{
    return allocated(pdn_reader_new((pdn_input){ js_read }, name, &options, NULL));
}

static pdn_reader *new_skimmer(const web_host *h, const char *name)
{
    return new_reader(name, (pdn_options){ h->setup, .omits_moves = true });
}

static char *remarks_on(const pdn_entry *entry, const char *remark)
{
    autofree char *guess = pdn_words_for_guess(entry);
    return guess || remark ? strf("%s%s%s", guess ? guess : "", guess && remark ? " " : "",
                                  remark ? remark : "")
                           : NULL;
}

bool web_play(web_host *h, const char *name, const game_place *place, const dama_variant *variant,
              const char *remark, bool is_stored, bool is_held, bool is_on_board)
{
    pdn_reader *reader = new_reader(name, (pdn_options){ h->setup, variant, .lists_fits = true });
    const pdn_entry *read = place->number ? pdn_read_at(reader, place) : pdn_read(reader);
    pdn_entry entry = read ? *read : (pdn_entry){ 0 };
    autofree char *remarks = read ? remarks_on(read, remark) : NULL;
    game_tree *tree = pdn_take(reader);
    if (!read)
        pdn_reader_finish(reader, &entry.error);

    /* If there is no second game, all that the first points to is still there. */
    file_answer answer = { .path = is_stored ? NULL : name };
    bool several = read && !is_stored && !place->number && pdn_read(reader);
    if (entry.legal && !several)
        answer = (file_answer){ .path = answer.path,
                                .remark = remarks,
                                .tree = tree,
                                .is_autosave = is_held,
                                .is_on_board = is_on_board,
                                .also_fit = entry.also_fit,
                                .also_fit_count = entry.also_fit_count };
    else
        tree_free(tree);
    if (!entry.legal && !several)
        answer = (file_answer){ entry.error.message };
    bool opened = session_filed(h->session, &answer);
    pdn_reader_free(reader);
    return opened;
}

char *web_describe_unfinished(const web_host *h)
{
    pdn_reader *reader = new_skimmer(h, "");
    char *words = pdn_words_for_unfinished(pdn_read(reader));
    pdn_reader_free(reader);
    return words;
}

void web_list_stored(web_host *h, const char *name, const char *id, const char *moment)
{
    dama_error err = { "" };
    pdn_reader *reader = new_skimmer(h, name);
    const pdn_entry *entry = pdn_read(reader);
    if (!entry)
        pdn_reader_finish(reader, &err);
    collection_add_autosave(&h->unheard[GAMES_OF_PLAYER].games, id, moment, entry, err.message,
                            js_fold);
    pdn_reader_free(reader);
}

bool web_list_more(web_host *h, const char *name, size_t size)
{
    list_report *report = &h->unheard[GAMES_OF_FILE];
    h->listing = h->listing ? h->listing : new_skimmer(h, name);
    for (const pdn_entry *entry; (entry = pdn_read(h->listing));) {
        collection_add(&report->games, entry, js_fold);
        report->percent = (int)(100 * entry->offset / size);
        if (entry->number % GAMES_AT_A_TIME == 0)
            return true;
    }
    pdn_reader_free(h->listing);
    h->listing = NULL;
    return false;
}

void web_listed(web_host *h, game_source source, bool done, const char *error)
{
    list_report *report = &h->unheard[source];
    report->done = done;
    report->error = error;
    session_listed(h->session, source, report);
}
