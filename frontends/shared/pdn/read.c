#include "read.h"

#include "reader/bounds.h"
#include "reader/build.h"
#include "reader/complain.h"
#include "reader/identify.h"
#include "reader/splitter.h"

#include "support/memory.h"
#include "support/strbuf.h"
#include "support/text.h"

struct pdn_reader {
    char *name; /* printable */
    pdn_options options;
    splitter games;
    guesser guesser;
    replay replay;
    pdn_entry entry;
    const char *halted; /* why the reading stopped early, or NULL */
};

static pdn_reader *reader_of(pdn_source text, const char *name, const pdn_options *options,
                             dama_error *err)
{
    pdn_reader *reader = allocated(malloc(sizeof *reader));
    *reader = (pdn_reader){ printable(name, ' '), *options, splitter_new(text) };
    if (dama_setup_variant(options->setup, NULL, err))
        return reader;
    pdn_reader_free(reader);
    return NULL;
}

pdn_reader *pdn_reader_new(pdn_input input, const char *name, const pdn_options *options,
                           dama_error *err)
{
    return reader_of(source_of_input(input), name, options, err);
}

pdn_reader *pdn_reader_of(const char *utf8, size_t size, const char *name,
                          const pdn_options *options, dama_error *err)
{
    return reader_of(source_of_text(utf8, size), name, options, err);
}

void pdn_reader_free(pdn_reader *reader)
{
    if (!reader)
        return;
    free(reader->name);
    splitter_close(&reader->games);
    guesser_free(&reader->guesser);
    replay_free(&reader->replay);
    tree_free(reader->entry.tree);
    free(reader);
}

static bool play(pdn_reader *reader)
{
    const pdn_options *options = &reader->options;
    const scan *game = &reader->games.game;
    const dama_variant *variant =
        options->variant ? options->variant : variant_by_tags(options->setup, game);

    reader->entry.choice = options->variant ? PDN_GIVEN : variant ? PDN_TAGGED : PDN_GUESSED;
    if (!variant)
        return guess_variant(&reader->guesser, options->setup, game, &reader->replay);
    replay_game(&reader->replay, game, variant);
    return true;
}

static void judge(pdn_reader *reader)
{
    pdn_entry *entry = &reader->entry;
    const written_tag *missing =
        entry->choice == PDN_GUESSED ? variant_demanded(&reader->games.game) : NULL;
    complaint c;
    describe_complaint(&reader->replay, &c);
    if (missing) {
        c.at = missing->name.text;
        c.text = text_of(": the variant '%.*s' is not installed; --variant reads it as another",
                         (int)missing->value.length, missing->value.text);
    } else if (c.at && entry->choice == PDN_GUESSED && !reader->games.game.fault) {
        text_add(&c.text, " (read as %s)", reader->replay.variant->name);
    }

    entry->legal = !c.at;
    entry->error.message[0] = '\0';
    if (entry->legal)
        return;
    dama_text message =
        text_of("%s:%zu: game %zu%s", reader->name, source_line_of(&reader->games.source, c.at),
                entry->number, c.text.text);
    autofree char *shown = printable(message.text, ' ');
    dama_fail(&entry->error, "%s", shown);
}

static bool make_entry(pdn_reader *reader)
{
    const scan *game = &reader->games.game;
    pdn_entry *entry = &reader->entry;
    replay *r = &reader->replay;
    if (!play(reader) || r->starved)
        return false;

    entry->number = reader->games.number;
    entry->line = reader->games.source.line;
    entry->preface = game->preface;
    entry->source = span_trimmed(game->whole.text, game->whole.text + game->whole.length);
    entry->cut = reader->games.overran;
    entry->lacks_ending = scan_lacks_ending(game);
    judge(reader);

    entry->tree = build_tree(r, reader->options.setup);
    return !r->starved;
}

const pdn_entry *pdn_read(pdn_reader *reader)
{
    tree_free(pdn_take(reader));
    if (reader->options.interrupted && reader->options.interrupted(reader->options.context))
        reader->halted = "the reading was interrupted";
    if (reader->halted || !splitter_next(&reader->games))
        return NULL;
    if (!make_entry(reader))
        reader->halted = "out of memory";
    return reader->halted ? NULL : &reader->entry;
}

game_tree *pdn_take(pdn_reader *reader)
{
    game_tree *tree = reader->entry.tree;
    reader->entry.tree = NULL;
    return tree;
}

game_tree *pdn_parse(const char *utf8, const dama_setup *setup, const dama_variant *variant,
                     dama_error *err)
{
    pdn_reader *reader =
        pdn_reader_of(utf8, strlen(utf8), "PDN", &(pdn_options){ setup, variant }, err);
    const pdn_entry *entry = reader ? pdn_read(reader) : NULL;
    game_tree *tree = entry && entry->legal ? pdn_take(reader) : NULL;
    if (entry && !tree)
        dama_fail(err, "%s", entry->error.message);
    else if (reader && !entry)
        pdn_reader_finish(reader, err);
    pdn_reader_free(reader);
    return tree;
}

bool pdn_reader_finish(const pdn_reader *reader, dama_error *err)
{
    if (reader->games.binary)
        return dama_fail(err, "%s: it is not text, so it cannot be PDN", reader->name);
    return (reader->games.number && !reader->halted) ||
           dama_fail(err, "%s: %s", reader->name,
                     reader->halted ? reader->halted : "there is no game in it");
}

pdn_span pdn_reader_rest(const pdn_reader *reader)
{
    return reader->games.game.preface;
}
