/* dama book. A book grows along the games that are played from it: where enough of them leave it,
 * a deep search adds the position's good moves, and scores are backed up from there. */
#include "tool.h"

#include "native/files/locked_file.h"
#include "native/interrupt.h"

#include "support/disk.h"
#include "support/random.h"

#include <dama/fen.h>
#include <dama/private/books.h>

enum {
    USUAL_GAMES = 1000,
    USUAL_PLIES = 16,
    WIDEST = 4,        /* moves of one position */
    GAMES_TO_GROW = 2, /* after a move, before its position is searched */
    SAVE_EVERY = 50,   /* games */
    PLAY_NODES = 1000,
    DECIDED = 400
};

static unsigned games_after(const dama_book_move *m)
{
    return m->wins + m->draws + m->losses;
}

typedef struct builder {
    const task *task;
    dama_book *book;
    dama_engine *analyst, *player;
    dama_line depth[WIDEST], best[WIDEST]; /* of the depth in hand, and the last whole one */
    int width;
} builder;

static void put(builder *b, const dama_position *position, dama_book_move entry)
{
    if (!dama_book_put(b->book, position, entry))
        allocated(NULL);
}

static void on_line(void *context, const dama_line *line)
{
    builder *b = context;
    b->depth[line->rank - 1] = *line;
    if (line->rank == b->width)
        memcpy(b->best, b->depth, sizeof b->best);
}

static bool add_position(builder *b, const dama_game *game)
{
    const dama_turn *turn = dama_game_turn(game);
    b->width = (int)MIN(turn->legal.count, WIDEST);
    memset(b->best, 0, sizeof b->best);
    dama_request request = { .analyse = true,
                             .lines = b->width,
                             .interrupted = interrupt_pending,
                             .report = on_line,
                             .context = b };
    dama_line first;
    if (!dama_engine_search(b->analyst, game, &request, &first, b->task->err) ||
        interrupt_pending(NULL))
        return false;

    const dama_line *lines = b->best->length ? b->best : &first;
    for (int i = 0; i < (lines == b->best ? b->width : 1); i++)
        if (lines[i].score >= lines->score - DAMA_BOOK_MARGIN)
            put(b, &turn->position, (dama_book_move){ lines[i].moves[0], lines[i].score });
    return true;
}

static bool is_ongoing(const dama_game *game)
{
    return dama_game_outcome(game).result == DAMA_ONGOING;
}

/* Plays the book's moves, for as long as it has any or may grow. */
static bool open_game(builder *b, dama_game *game, uint64_t seed)
{
    size_t plies = option_number(b->task->options, "plies", USUAL_PLIES);
    for (bool grows = true; is_ongoing(game) && dama_game_ply(game) < plies;) {
        const dama_position *position = &dama_game_turn(game)->position;
        if (grows && !dama_book_choose(b->book, position, seed) && !add_position(b, game))
            return false;
        const dama_book_move *chosen = dama_book_choose(b->book, position, seed);
        if (!chosen)
            break;
        grows = games_after(chosen) >= GAMES_TO_GROW;
        if (!dama_game_play(game, &chosen->move, b->task->err))
            return false;
    }
    return true;
}

/* A game that is clearly decided is not played to its end, and one that drags on is a draw. */
static bool finish_game(builder *b, dama_game *game, uint64_t seed, dama_result *result)
{
    dama_request request = { seed, .limits = &(dama_limits){ .nodes = PLAY_NODES } };
    while (is_ongoing(game) && dama_game_ply(game) < USUAL_MAX_PLIES) {
        dama_side side = dama_game_turn(game)->position.turn;
        dama_line line;
        if (!dama_engine_search(b->player, game, &request, &line, b->task->err))
            return false;
        if (abs(line.score) >= DECIDED && dama_game_turn(game)->legal.count > 1)
            dama_game_conclude(
                game, dama_win_for(line.score > 0 ? side : dama_opponent(side), DAMA_ADJUDICATION));
        else if (!dama_game_play(game, &line.moves[0], b->task->err))
            return false;
    }
    *result = is_ongoing(game) ? DAMA_DRAW : dama_game_outcome(game).result;
    return true;
}

/* From the last book move to the first, so that each gets the score of the best reply. */
static void record_game(builder *b, const dama_game *game, size_t plies, dama_result result)
{
    for (; plies > 0; plies--) {
        const dama_position *before = &dama_game_at(game, plies - 1)->position;
        const dama_ply *after = dama_game_at(game, plies);
        size_t count = 0;
        const dama_book_move *known = dama_book_probe(b->book, before, &count);
        while (!dama_move_equal(&known->move, &after->move))
            known++;

        dama_book_move entry = *known;
        const dama_book_move *reply = dama_book_probe(b->book, &after->position, &count);
        entry.score = reply ? -reply->score : entry.score;
        bool won = result == dama_win_for(before->turn, DAMA_NO_REASON).result;
        ++*(result == DAMA_DRAW ? &entry.draws : won ? &entry.wins : &entry.losses);
        put(b, before, entry);
    }
}

static bool play_game(builder *b, uint64_t seed)
{
    const task *t = b->task;
    dama_game *game = allocated(dama_game_new(
        t->variant, (dama_rule_set)option_number(t->options, "rules", DAMA_TOURNAMENT), NULL));
    dama_result result = DAMA_ONGOING;
    bool played = open_game(b, game, seed);
    size_t plies = dama_game_ply(game);
    played = played && (plies || dama_fail(t->err, "the game is over before it starts")) &&
             finish_game(b, game, seed, &result);
    if (played)
        record_game(b, game, plies, result);
    dama_game_free(game);
    return played;
}

static size_t games_in(const dama_book *book, const dama_variant *variant)
{
    size_t count = 0, games = 0;
    const dama_book_move *first = dama_book_probe(book, &variant->start, &count);
    while (count--)
        games += games_after(&first[count]);
    return games;
}

static bool save(const builder *b, locked_file *file)
{
    autofree char *text = allocated(dama_book_text(b->book));
    return locked_write(file, text, strlen(text), b->task->err);
}

static bool grow(builder *b, locked_file *file)
{
    const task *t = b->task;
    size_t wanted = option_number(t->options, "games", USUAL_GAMES),
           games = games_in(b->book, t->variant);
    uint64_t seed = dama_hash_mix(5, options_seed(t->options));
    progress_line line = { 0 };
    bool good = true;
    for (size_t played = 0; good && games < wanted && !interrupt_pending(NULL); played++) {
        progress_show(&line, "%zu of %zu games", games, wanted);
        good = (played % SAVE_EVERY || save(b, file)) && play_game(b, dama_hash_mix(seed, games));
        games += good;
    }
    progress_clear(&line);
    if (!(good || interrupt_pending(NULL)) || !save(b, file))
        return false;
    print_either(t->json,
                 json_pack("{so sI}", "path", json_text(file->path), "games", (json_int_t)games),
                 "%s has %zu games.\n", file->name, games);
    return games >= wanted || dama_fail(t->err, "interrupted; the same command goes on");
}

static bool build_at(const task *t, const char *path)
{
    dama_level level;
    if (!task_analyst(t, t->variant, &level))
        return false;
    if (level.random)
        return dama_fail(t->err, "the level %s does not search, so it cannot make a book",
                         level.name);
    const dama_level *player = dama_setup_level(t->setup, t->variant, "selfplay", t->err);
    g_autoptr(locked_file) file = player ? locked_open(path, t->err) : NULL;
    if (!file)
        return false;

    builder b = { t,
                  file->in && file->status.st_size ? dama_book_load(path, t->variant, t->err)
                                                   : allocated(dama_book_new(t->variant)),
                  allocated(dama_engine_new(t->variant, &level)),
                  allocated(dama_engine_new(t->variant, player)) };
    interrupt_hold(true);
    bool built = b.book && grow(&b, file);
    dama_engine_free(b.player);
    dama_engine_free(b.analyst);
    dama_book_free(b.book);
    return built;
}

static bool build(const task *t)
{
    if (t->options->words[2])
        return build_at(t, t->options->words[2]);
    autofree char *path = allocated(dama_user_book_path(t->variant));
    g_autofree char *folder = g_path_get_dirname(path);
    return (*path || dama_fail(t->err, "there is no home folder to keep it in, so name a file")) &&
           disk_make_folders(folder, t->err) && build_at(t, path);
}

static bool probe_position(const task *t, const dama_turn *turn, const void *book)
{
    size_t count = 0;
    const dama_book_move *moves = dama_book_probe(book, &turn->position, &count);
    dama_text fen = dama_fen_write(t->variant, &turn->position);
    json_t *list = json_array();
    strbuf table = { 0 };
    if (count)
        strbuf_addf(&table, "%-12s %6s %6s %6s %6s %6s\n", "move", "score", "games", "wins",
                    "draws", "losses");
    for (const dama_book_move *m = moves; count--; m++) {
        dama_text move = dama_move_write(turn, &m->move);
        json_array_append_new(list, json_pack("{ss si si si si si}", "move", move.text, "score",
                                              m->score, "games", games_after(m), "wins", m->wins,
                                              "draws", m->draws, "losses", m->losses));
        strbuf_addf(&table, "%-12s %+6d %6u %6u %6u %6u\n", move.text, m->score, games_after(m),
                    m->wins, m->draws, m->losses);
    }
    print_either(t->json, json_pack("{ss so}", "fen", fen.text, "moves", list), "%s\n%s", fen.text,
                 moves ? table.text : "It is not in the book.\n");
    strbuf_free(&table);
    return true;
}

static bool probe(const task *t)
{
    const char *path = t->options->words[2];
    dama_book *named = path ? dama_book_load(path, t->variant, t->err) : NULL;
    const dama_book *book = path ? named : dama_setup_book(t->setup, t->variant);
    if (!book && !path)
        return dama_fail(t->err, "%s has no book; dama book build makes one", t->variant->name);
    bool done = book && task_each_position(t, probe_position, book);
    dama_book_free(named);
    return done;
}

static bool run(const task *t)
{
    return strcmp(t->options->words[1], "build") == 0 ? build(t) : probe(t);
}

static const flag flags[] = {
    VARIANT_FLAG,
    { "fen", "FEN", "the position; - reads one from each line of input", .only_for = "probe" },
    { "games", "N", "how many games the book is to hold (1000)", TAKES_NUMBER, 1, 10000000,
      .only_for = "build" },
    { "plies", "N", "the longest line (16)", TAKES_NUMBER, 1, DAMA_BOOK_PLIES,
      .only_for = "build" },
    { "level", "NAME", "who scores the moves (the level that gives hints)", .only_for = "build" },
    RULES_FLAG("tournament"),
    SEARCH_FLAGS,
    JSON_FLAG,
    { 0 },
};

const tool book_tool = {
    "book",
    "build|probe [FILE]",
    "Make an opening book from self-play, or look a position up in one",
    flags,
    run,
};
