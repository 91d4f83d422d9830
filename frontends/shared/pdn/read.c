#include "read.h"

#include "build.h"
#include "identify.h"
#include "result.h"
#include "splitter.h"

#include "support/memory.h"
#include "support/strbuf.h"

#include <string.h>

enum {
    LONGEST_QUOTE = 60 /* of a word that is no move */
};

struct pdn_reader {
    char *name; /* printable */
    pdn_options options;
    splitter games;
    guesser guesser;
    replay replay;
    pdn_entry entry;
    char *unknown_variant; /* the entry's */
    bool interrupted;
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
    free(reader->unknown_variant);
    splitter_close(&reader->games);
    guesser_free(&reader->guesser);
    replay_free(&reader->replay);
    tree_free(reader->entry.tree);
    free(reader);
}

/* ", move 12. 32-28", for the token at which the main line stopped. The caller frees it. */
static char *name_move(const replay *r, const token *t)
{
    dama_side first = r->naming.variant->start.turn;
    size_t number = 1, shown = t->text.length;
    for (size_t i = 0; i < r->steps.count; i++) {
        const replay_step *step = &r->steps.items[i];
        number = r->game->tokens[step->token].number ? r->game->tokens[step->token].number : number;
        number += step->position.turn == first;
    }
    while (shown > LONGEST_QUOTE || (t->text.text[shown] & 0xc0) == 0x80)
        shown--;
    return strf(", move %zu%s %.*s%s", t->number ? t->number : number,
                r->end.turn == first ? "." : "...", (int)shown, t->text.text,
                shown < t->text.length ? "..." : "");
}

/* Frees `cause`. */
static void refuse(pdn_reader *reader, const char *at, const char *move, char *cause)
{
    pdn_entry *entry = &reader->entry;
    bool guessed = entry->choice == PDN_GUESSED && !reader->games.game.fault;
    autofree char *guess = guessed ? strf(" (read as %s)", entry->tree->variant->name) : NULL;
    autofree char *message =
        strf("%s:%zu: game %zu%s: %s%s", reader->name, source_line_of(&reader->games.source, at),
             entry->number, move ? move : "", cause, guessed ? guess : "");
    autofree char *shown = printable(message, ' ');
    entry->legal = dama_fail(&entry->error, "%s", shown);
    free(cause);
}

/* Names the first thing wrong with the game that has been replayed, if anything is. */
static void judge(pdn_reader *reader)
{
    const scan *game = &reader->games.game;
    replay *r = &reader->replay;
    const token *stop = r->fault > REPLAY_BAD_FEN ? &game->tokens[r->fault_token] : NULL;
    if (game->fault && (game->limit || !stop || game->fault_at < stop->text.text)) {
        refuse(reader, game->fault_at, NULL, strf(game->fault, game->limit));
    } else if (r->fault) {
        autofree char *move = stop && stop->kind != TOKEN_SETUP ? name_move(r, stop) : NULL;
        refuse(reader, stop ? stop->text.text : scan_tag(game, "FEN")->name.text, move,
               replay_cause(r));
    }
}

static void take_replayed(pdn_reader *reader)
{
    const scan *game = &reader->games.game;
    pdn_entry *entry = &reader->entry;
    replay *r = &reader->replay;
    bool omits = reader->options.omits_moves, ends_in_move = false;
    for (size_t i = 0; i < r->steps.count; i++) {
        ends_in_move = game->tokens[r->steps.items[i].token].kind == TOKEN_MOVE;
        entry->plies += ends_in_move;
    }
    dama_outcome on_board = ends_in_move && !r->fault ? replay_win(r) : (dama_outcome){ 0 };

    entry->tree =
        build_header(game, &r->naming, omits ? &r->end : &r->start, reader->options.setup);
    judge(reader);
    if (!omits)
        build_moves(entry->tree, r);
    pdn_result_read(entry->tree, game->result, on_board);
}

static void take_game(pdn_reader *reader)
{
    const pdn_options *options = &reader->options;
    const scan *game = &reader->games.game;
    pdn_entry *entry = &reader->entry;
    autofree char *refusal = NULL;
    const dama_variant *variant =
        options->variant ? options->variant : variant_by_tags(options->setup, game, &refusal);

    entry->choice = options->variant ? PDN_GIVEN
                    : variant        ? PDN_TAGGED
                    : refusal        ? PDN_REFUSED
                                     : PDN_GUESSED;
    if (refusal) {
        naming any = { dama_setup_variant(options->setup, NULL, NULL) };
        entry->tree = build_header(game, &any, NULL, options->setup);
        refuse(reader, game->whole.text, NULL, strf("%s; --variant reads it as another", refusal));
        return;
    }
    if (variant)
        replay_game(&reader->replay, game, variant);
    else
        guess_variant(&reader->guesser, options->setup, game, &reader->replay);
    if (!variant && options->lists_fits && !reader->replay.fault) {
        guess_others(&reader->guesser, options->setup, &reader->replay);
        entry->also_fit = reader->guesser.also_fit;
        entry->also_fit_count = reader->guesser.also_fit_count;
    }
    take_replayed(reader);

    bool doubtful = !variant || (!options->variant && names_unknown_variant(options->setup, game));
    const char *unknown = doubtful ? tags_get(&entry->tree->tags, "SourceVariant") : NULL;
    free(reader->unknown_variant);
    entry->unknown_variant = reader->unknown_variant = unknown ? printable(unknown, ' ') : NULL;
}

const pdn_entry *pdn_read(pdn_reader *reader)
{
    const pdn_options *options = &reader->options;
    const scan *game = &reader->games.game;
    tree_free(pdn_take(reader));
    reader->interrupted |= options->interrupted && options->interrupted(options->context);
    if (reader->interrupted || !splitter_next(&reader->games))
        return NULL;

    reader->entry = (pdn_entry){
        reader->games.number,
        reader->games.source.line,
        .legal = true,
        .preface = game->preface,
        .source = reader->games.text,
        .cut = reader->games.overran,
        .lacks_ending = reader->games.lacks_ending,
    };
    take_game(reader);
    return &reader->entry;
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
    return (reader->games.number && !reader->interrupted) ||
           dama_fail(err, "%s: %s", reader->name,
                     reader->interrupted ? "the reading was interrupted"
                                         : "there is no game in it");
}

pdn_span pdn_reader_rest(const pdn_reader *reader)
{
    return reader->games.game.preface;
}
