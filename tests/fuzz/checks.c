#include "checks.h"

#include "native/protocols/hub_message.h"
#include "shared/pdn/write.h"
#include "shared/text/movetext.h"

enum {
    FEW_NODES = 40,
    FEW_CAPTURES = 2 /* a board full of kings has more exchanges than any search could finish */
};

void check_position(const dama_variant *variant, const dama_position *position)
{
    dama_set occupied = dama_occupied(position);
    dama_text fen = dama_fen_write(variant, position);
    REQUIRE(!dama_set_any(dama_set_minus(occupied, variant->topology->cells)), "%s", fen.text);
    REQUIRE(!dama_set_any(dama_set_minus(position->kings, occupied)), "%s", fen.text);
    REQUIRE(!dama_set_meets(position->pieces[DAMA_WHITE], position->pieces[DAMA_BLACK]), "%s",
            fen.text);

    dama_position again;
    dama_error err;
    REQUIRE(dama_fen_read(variant, fen.text, &again, &err), "%s: %s", fen.text, err.message);
    REQUIRE(dama_position_equal(&again, position), "%s", fen.text);
}

void check_move(const dama_turn *turn, const dama_move *move)
{
    dama_move again;
    dama_error err;
    dama_text text = dama_move_write(turn, move);
    REQUIRE(movetext_read_move(turn, text.text, &again, &err), "%s: %s", text.text, err.message);
    REQUIRE(dama_move_equal(&again, move), "%s", text.text);

    text = hub_move_write(turn->variant, move);
    REQUIRE(hub_move_read(turn, text.text, &again, &err), "%s: %s", text.text, err.message);
    again.crowns = move->crowns; /* which Hub cannot say */
    REQUIRE(dama_move_equal(&again, move), "%s", text.text);
}

static bool goes_on(const dama_game *game)
{
    return dama_game_outcome(game).result == DAMA_ONGOING;
}

void check_play(dama_game *game, int plies, uint64_t *random)
{
    const dama_variant *variant = dama_game_variant(game);
    for (; plies > 0 && goes_on(game); plies--) {
        const dama_turn *turn = dama_game_turn(game);
        REQUIRE(turn->legal.count > 0, "%s", dama_fen_write(variant, &turn->position).text);

        dama_error err;
        dama_move move = turn->legal.moves[random_below(random, turn->legal.count)];
        check_move(turn, &move);
        REQUIRE(dama_game_play(game, &move, &err), "%s", err.message);
        check_position(variant, &dama_game_turn(game)->position);
    }
}

static void check_line(void *start, const dama_line *line)
{
    dama_turn turn = { 0 };
    REQUIRE(abs(line->score) <= DAMA_WIN, "%d", line->score);
    REQUIRE(line->length >= 1 && line->length <= DAMA_MAX_PV, "%d", line->length);
    const dama_turn *first = start;
    REQUIRE(dama_turn_set(&turn, first->variant, &first->position), "out of memory");
    for (int i = 0; i < line->length; i++)
        REQUIRE(dama_turn_allows(&turn, &line->moves[i]) && dama_turn_play(&turn, &line->moves[i]),
                "ply %d of the line", i + 1);
    dama_turn_free(&turn);
}

void check_search(const dama_game *game, const dama_network *network, dama_tablebase *tables)
{
    if (!goes_on(game))
        return;

    /* Any variant's weights serve, since no shipped level has a table by square. */
    const dama_variant *usual = dama_setup_variant(fuzz_setup(), NULL, NULL);
    dama_level level = *dama_setup_level(fuzz_setup(), usual, "master", NULL);
    level.weights.network = network;
    level.tablebase = tables;
    rein_in(&level);

    dama_turn start = *dama_game_turn(game);
    dama_request request = { .lines = 2, .report = check_line, .context = &start };
    dama_engine *engine = dama_engine_new(start.variant, &level);
    dama_error err = { "out of memory" };
    dama_line best;
    REQUIRE(engine && dama_engine_search(engine, game, &request, &best, &err), "%s", err.message);
    check_line(&start, &best);
    dama_engine_free(engine);
}

static bool same_game(const game_tree *a, const game_tree *b)
{
    const node *x = a->end, *y = b->end;
    for (; x && y && dama_position_equal(&x->position, &y->position); y = y->parent)
        x = x->parent;
    return !x && !y && a->variant == b->variant && a->rule_set == b->rule_set &&
           a->outcome.result == b->outcome.result;
}

void check_record(const dama_setup *setup, const game_tree *record)
{
    dama_error err = { "out of memory" };
    char *text = pdn_write_text(record);
    pdn_reader *reader =
        text ? pdn_reader_of(text, strlen(text), "written", &(pdn_options){ setup }, &err) : NULL;
    REQUIRE(reader, "%s", err.message);

    const pdn_entry *entry = pdn_read(reader);
    REQUIRE(entry && entry->legal, "%s%s", text, entry ? entry->error.message : "");
    REQUIRE(same_game(entry->tree, record), "%s", text);
    char *again = pdn_write_text(entry->tree);
    REQUIRE(again && strcmp(text, again) == 0, "%s-- became --\n%s", text, again ? again : "");
    REQUIRE(!pdn_read(reader), "%s", text);

    pdn_reader_free(reader);
    free(again);
    free(text);
}

void check_refusal(const dama_error *err, const char *path)
{
    size_t length = strlen(path);
    REQUIRE(strncmp(err->message, path, length) == 0 && err->message[length] == ':', "%s",
            err->message);
}

void rein_in(dama_level *level)
{
    level->limits = (dama_limits){ .nodes = FEW_NODES };
    level->margins[DAMA_MARGIN_CAPTURE_PLIES] = FEW_CAPTURES;
    level->hash_megabytes = 0;
    level->threads = 1;
}
