/* Reading PDN a game at a time, so that the worker can do other things in between. */
#include "bridge.h"

#include "shared/pdn/read.h"
#include "shared/pdn/write.h"
#include "shared/text/i18n.h"
#include "shared/text/json.h"

#include "support/memory.h"
#include "support/strbuf.h"

#include <string.h>

struct reading {
    web_host *host;
    char *name;
    pdn_options options;
    pdn_reader *reader;
    const pdn_entry *entry;
};

reading *web_reading_open(web_host *h, const char *text, size_t size, const char *name,
                          const dama_variant *variant, bool whole)
{
    reading *r = allocated(malloc(sizeof *r));
    *r = (reading){ h,
                    printable(name, ' '),
                    { h->setup, variant, .lists_fits = whole, .omits_moves = !whole } };
    r->reader = allocated(pdn_reader_of(text, size, r->name, &r->options, NULL));
    return r;
}

void web_reading_close(reading *r)
{
    pdn_reader_free(r->reader);
    free(r->name);
    free(r);
}

static const char *title_of(const game_tree *tree)
{
    return dama_variant_help(tree->variant, i18n_language())->title;
}

static const char *player(const game_tree *tree, dama_side side)
{
    const char *name = tree_player(tree, side);
    return name && *name ? name : "?";
}

static void add_detail(strbuf *details, const char *detail)
{
    if (detail && detail[strspn(detail, "?.-")])
        strbuf_addf(details, ", %s", detail);
}

static json_t *row_of(const pdn_entry *entry, const char *moment)
{
    const game_tree *tree = entry->tree;
    bool unfinished = tree->outcome.result == DAMA_ONGOING;
    size_t moves = (entry->plies + 1) / 2;
    autofree char *length = strf(PLURAL("%zu move", "%zu moves", moves), moves);
    strbuf details = { 0 };
    strbuf_addf(&details, "%s, %s",
                unfinished ? _("Unfinished") : pdn_result(tree->variant, tree->outcome.result),
                length);
    add_detail(&details, moment ? moment : tags_get(&tree->tags, "Date"));
    add_detail(&details, moment ? title_of(tree) : tags_get(&tree->tags, "Event"));
    autofree char *text = strbuf_take(&details);

    return json_pack(
        "{so so so* so*}", "title",
        text_taken(strf("%s – %s", player(tree, DAMA_WHITE), player(tree, DAMA_BLACK))), "details",
        text_value(entry->legal ? text : entry->error.message), "faulty",
        true_or_none(!entry->legal), "resumable",
        moment && unfinished && entry->legal ? text_taken(strf("%s, %s", title_of(tree), length))
                                             : NULL);
}

char *web_reading_next(reading *r, const char *moment)
{
    dama_error err = { "" };
    if (!(r->entry = pdn_read(r->reader)))
        pdn_reader_finish(r->reader, &err);
    autojson *row =
        r->entry ? row_of(r->entry, moment) : json_pack("{so*}", "error", text_value(err.message));
    return json_dumps(row, JSON_COMPACT);
}

bool web_reading_play(reading *r, const char *path, const char *remark, bool is_held,
                      bool is_on_board)
{
    const pdn_entry *entry = r->entry;
    strbuf remarks = { 0 };
    if (entry->unknown_variant)
        strbuf_addf(&remarks,
                    _("The file names the variant '%s', which is unknown. Its moves fit %s."),
                    entry->unknown_variant, title_of(entry->tree));
    else if (entry->choice == PDN_GUESSED)
        strbuf_addf(&remarks, _("The file names no variant. Its moves fit %s."),
                    title_of(entry->tree));
    if (remark)
        strbuf_addf(&remarks, "%s%s", remarks.length ? " " : "", remark);
    autofree char *text = strbuf_take(&remarks);

    return session_filed(r->host->session,
                         &(file_answer){ .path = path,
                                         .remark = *text ? text : NULL,
                                         .tree = pdn_take(r->reader),
                                         .is_autosave = is_held,
                                         .is_on_board = is_on_board,
                                         .also_fit = entry->also_fit,
                                         .also_fit_count = entry->also_fit_count });
}
