#include "read.h"

#include "escape.h"
#include "identify.h"
#include "result.h"
#include "splitter.h"

#include "shared/text/i18n.h"

#include "support/ascii.h"
#include "support/memory.h"
#include "support/names.h"
#include "support/nearest.h"

enum {
    LONGEST_QUOTE = 60 /* of a word that is no move */
};

struct pdn_reader {
    char *name; /* printable */
    pdn_options options;
    splitter games;
    guesser guesser;
    uint64_t guess_offset; /* of the first game that it was asked about */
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

static void take_tag(game_tree *tree, const char *name, const char *value, bool names_variant)
{
    static const char *const derived[] = { "GameType", "SetUp", "FEN", "PlyCount", NULL };
    static const char *const usual[] = { "Event", "Site", "Date", "Round", "White", "Black", NULL };
    int known = index_of(name, usual);
    if (known >= 0) {
        name = usual[known];
    } else if (ascii_equal(name, "Variant")) {
        /* Others use this name and the next for other things, which need another to survive. */
        name = names_variant ? NULL : "SourceVariant";
    } else if (ascii_equal(name, "RuleSet")) {
        known = index_of(value, rule_set_names);
        tree->rule_set = known < 0 ? tree->rule_set : (dama_rule_set)known;
        name = known < 0 ? "SourceRuleSet" : NULL;
    }
    if (name && index_of(name, derived) < 0)
        tags_add(&tree->tags, name, value);
}

/* False unless the tag holds another, as the writer wraps one. */
static bool take_wrapped_tag(game_tree *tree, const written_tag *written)
{
    const char *text = written->value.text, *end = text + written->value.length;
    const char *colon = ascii_starts_with(written->name.text, PDN_SOURCE_TAG)
                            ? memchr(text, ':', written->value.length)
                            : NULL;
    if (!colon || end - colon < 2 || colon[1] != ' ')
        return false;
    autofree char *name = pdn_unescape(text, (size_t)(colon - text), PDN_IN_TAG);
    autofree char *value = pdn_unescape(colon + 2, (size_t)(end - colon - 2), PDN_IN_TAG);
    tags_add(&tree->tags, name, value);
    return true;
}

/* White for Black, WhiteElo for BlackElo, and so on. */
static void swap_colour(char *name)
{
    const char *other = ascii_starts_with(name, "white")   ? "Black"
                        : ascii_starts_with(name, "black") ? "White"
                                                           : "";
    for (; *other; other++)
        *name++ = *other;
}

/* A tree with the game's tags and no moves. */
static game_tree *build_header(const pdn_reader *reader, const naming *n,
                               const dama_position *start)
{
    const scan *game = &reader->games.game;
    game_tree *tree = tree_new(n->variant, DAMA_STANDARD, start);
    bool names_variant = variant_described(reader->options.setup, game) == n->variant;
    const written_tag *variant = variant_tag(game);
    for (size_t i = 0; i < game->tag_count; i++) {
        const written_tag *written = &game->tags[i];
        if (take_wrapped_tag(tree, written))
            continue;
        autofree char *name = span_copy(written->name);
        autofree char *value = pdn_unescape(written->value.text, written->value.length, PDN_IN_TAG);
        if (n->swaps_players)
            swap_colour(name);
        take_tag(tree, written == variant ? "Variant" : name, value, names_variant);
    }
    return tree;
}

static void add_as_written(notes *list, note_kind kind, pdn_span span)
{
    autofree char *text = span_copy(span);
    notes_add(list, kind, text);
}

/* `move` is NULL before the first of a line. */
static void add_note(notes *list, node *move, const token *t)
{
    pdn_span span = t->text;
    if (t->kind == TOKEN_MARK && move && !move->is_setup && !move->mark[0] &&
        span.length < sizeof move->mark) {
        memcpy(move->mark, span.text, span.length);
    } else if (t->kind == TOKEN_GLYPH) {
        add_as_written(list, NOTE_GLYPH, span);
    } else if (t->kind == TOKEN_FORCED) {
        notes_add(list, NOTE_GLYPH, "$7");
    } else {
        size_t command = strlen(PDN_UNREAD);
        if (span.length < command || memcmp(span.text, PDN_UNREAD, command) != 0)
            command = 0;
        autofree char *text =
            pdn_unescape(span.text + command, span.length - command, PDN_IN_COMMENT);
        notes_add(list, command ? NOTE_UNREAD : NOTE_COMMENT, text);
    }
}

/* Tokens from `first` to before `last`, which have just been replayed. */
typedef struct line {
    size_t first, last;
    node *origin;   /* where it is played from */
    notes *remarks; /* for its notes, if it has no moves */
    node *head, *tail;
} line;

/* Adds the replayed steps from the `skipped` one on, and cuts the line at any fault. */
static void add_steps(game_tree *tree, const replay *r, line *l, size_t skipped)
{
    l->tail = l->origin;
    for (size_t i = skipped; i < r->steps.count; i++) {
        const replay_step *step = &r->steps.items[i];
        const token *t = &r->game->tokens[step->token];
        /* A position that is set up may be from any move of a game. */
        if (l->tail->is_setup && !l->tail->child && t->number)
            l->tail->half = 2 * (size_t)(t->number - 1) + l->tail->half % 2;
        l->tail = tree_add_step(tree, l->tail, t->kind == TOKEN_SETUP ? NULL : &step->move,
                                &step->position);
        l->head = l->head ? l->head : l->tail;
    }
    if (r->fault)
        l->last = r->fault_token;
}

/* Moves from beyond the end of the game are written as a variation that repeats the last one. */
static bool continues_end(const game_tree *tree, const replay *r, const line *l)
{
    const node *end = tree->end;
    const replay_step *steps = r->steps.items;
    const token *tokens = r->game->tokens;
    if (end->parent != l->origin || r->steps.count < 2 || steps[0].token != l->first ||
        end->is_setup != (tokens[l->first].kind == TOKEN_SETUP))
        return false;
    for (size_t i = l->first; i < steps[1].token; i++)
        if (tokens[i].kind == TOKEN_MARK || tokens[i].kind == TOKEN_OPEN)
            return false;
    return dama_position_equal(&steps[0].position, &end->position) &&
           dama_move_equal(&steps[0].move, &end->move);
}

static void add_notes(game_tree *tree, replay *r, const line *l);

/* Books leave out moves of a variation, or go on from the move instead of replacing it. That is no
 * reason to refuse the game, nor to lose the variation. */
static void add_variation(game_tree *tree, replay *r, line l)
{
    const token *tokens = r->game->tokens;
    if (!replay_line(r, &l.origin->position, l.first, l.last)) {
        add_as_written(l.remarks, NOTE_UNREAD,
                       span_between(tokens[l.first - 1].text.text, tokens[l.last].text.text + 1));
        return;
    }
    bool continues = continues_end(tree, r, &l);
    if (continues) {
        l.origin = tree->end;
        l.first++;
    }
    add_steps(tree, r, &l, continues);
    l.remarks = l.head ? &l.head->before : l.remarks;
    add_notes(tree, r, &l);
}

static void add_notes(game_tree *tree, replay *r, const line *l)
{
    node *move = NULL;
    for (size_t i = l->first; i < l->last; i++) {
        const token *t = &r->game->tokens[i];
        notes *list = move ? &move->after : l->remarks;
        if (t->kind == TOKEN_MOVE || t->kind == TOKEN_SETUP) {
            move = move ? move->child : l->head;
        } else if (t->kind != TOKEN_OPEN) {
            add_note(list, move, t);
        } else if (t->link) {
            add_variation(tree, r, (line){ i + 1, t->link, move ? move->parent : l->origin, list });
            i = t->link;
        } else {
            break;
        }
    }
}

/* Its variations are replayed too, so what `r` knew of the main line is lost. */
static void build_moves(game_tree *tree, replay *r)
{
    line main_line = { 0, r->game->token_count, tree->root, &tree->root->after };
    add_steps(tree, r, &main_line, 0);
    tree->end = main_line.tail;
    add_notes(tree, r, &main_line);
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
    return strf(_(", move %zu%s %.*s%s"), t->number ? t->number : number,
                r->end.turn == first ? "." : "...", (int)shown, t->text.text,
                shown < t->text.length ? "..." : "");
}

/* Frees `cause`. */
static void refuse(pdn_reader *reader, const char *at, const char *move, char *cause)
{
    pdn_entry *entry = &reader->entry;
    bool guessed = entry->choice == PDN_GUESSED && !reader->games.game.fault;
    autofree char *guess = guessed ? strf(_(" (read as %s)"), entry->tree->variant->name) : NULL;
    autofree char *message =
        strf(_("%s:%zu: game %zu%s: %s%s"), reader->name, source_line_of(&reader->games.source, at),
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
        refuse(reader, game->fault_at, NULL, strf(_(game->fault), game->limit));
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

    entry->tree = build_header(reader, &r->naming, omits ? &r->end : &r->start);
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
        entry->tree = build_header(reader, &any, NULL);
        refuse(reader, game->whole.text, NULL,
               strf(_("%s; --variant reads it as another"), refusal));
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
        .main_line = &reader->replay,
        .offset = reader->games.offset,
    };
    if (!reader->guesser.count)
        reader->guess_offset = reader->games.offset;
    reader->entry.guess_offset = reader->guess_offset;
    take_game(reader);
    return &reader->entry;
}

game_place pdn_place(const pdn_entry *entry)
{
    return (game_place){ entry->number, span_digest(entry->source), entry->offset,
                         entry->guess_offset };
}

const pdn_entry *pdn_read_at(pdn_reader *reader, const game_place *place)
{
    if (place->guess_offset < place->offset) {
        splitter_seek(&reader->games, place->guess_offset, 1);
        pdn_read(reader);
    }
    splitter_seek(&reader->games, place->offset, place->number);
    const pdn_entry *entry = pdn_read(reader);
    return entry && span_digest(entry->source) == place->digest ? entry : NULL;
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
                     reader->interrupted ? _("the reading was interrupted")
                                         : _("there is no game in it"));
}

pdn_span pdn_reader_rest(const pdn_reader *reader)
{
    return reader->games.game.preface;
}
