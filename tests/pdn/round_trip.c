#include "reading.h"

#include "support/random.h"

TestSuite(pdn_round_trip, .fini = finish_reading, .timeout = 60);

static dama_game *random_game(const dama_variant *variant, dama_rule_set rule_set,
                              const dama_position *start, uint64_t *seed)
{
    dama_game *game = dama_game_new(variant, rule_set, start);
    while (dama_game_outcome(game).result == DAMA_ONGOING && dama_game_ply(game) < 300) {
        const dama_move_list *legal = &dama_game_turn(game)->legal;
        dama_move move = legal->moves[random_below(seed, legal->count)];
        cr_assert(dama_game_play(game, &move, NULL));
    }
    return game;
}

static void expect_round_trip(const dama_setup *setup, const dama_game *game)
{
    pdn_record *record = pdn_record_of(game);
    char *text = pdn_write_text(record);
    const pdn_entry *entry = pdn_read(reader_of(text, strlen(text), (pdn_options){ setup }));
    cr_assert(entry->legal && entry->choice == PDN_TAGGED, "%s\n%s", entry->error.message, text);

    dama_game *again = pdn_record_game(entry->record, NULL);
    bool same = dama_game_variant(again) == dama_game_variant(game) &&
                dama_game_rule_set(again) == dama_game_rule_set(game) &&
                dama_game_length(again) == dama_game_length(game) &&
                dama_game_outcome(again).result == dama_game_outcome(game).result &&
                dama_game_outcome(again).reason == dama_game_outcome(game).reason;
    for (size_t ply = 0; same && ply <= dama_game_length(game); ply++)
        same = dama_position_equal(&dama_game_at(again, ply)->position,
                                   &dama_game_at(game, ply)->position);
    cr_expect(same, "%s", text);
    finish_reading();
    dama_game_free(again);
    free(text);
    pdn_record_free(record);
}

Test(pdn_round_trip, a_game_of_any_variant_reopens_as_itself)
{
    uint64_t seed = 1;
    const dama_setup *setup =
        setup_with("dama.variant('mine', { base = 'turkish', goal = 'lose-all' })", NULL);
    const dama_variant *variant;
    for (size_t i = 0; (variant = dama_setup_variant_at(setup, i)); i++) {
        for (int round = 0; round < 10; round++) {
            dama_game *game = random_game(variant, round % 2, NULL, &seed);
            size_t middle = random_below(&seed, dama_game_length(game));
            dama_game *set_up =
                random_game(variant, round % 2, &dama_game_at(game, middle)->position, &seed);
            expect_round_trip(setup, game);
            expect_round_trip(setup, set_up);
            dama_game_free(set_up);
            dama_game_free(game);
        }
    }
}

Test(pdn_round_trip, an_ending_off_the_board_keeps_its_reason)
{
    dama_game *game = game_of(variant_named("english"), DAMA_STANDARD, NULL);
    play_moves(game, "11-15");
    for (dama_reason reason = DAMA_RESIGNATION; reason <= DAMA_UNSTATED; reason++) {
        dama_game_conclude(game, (dama_outcome){ DAMA_WHITE_WINS + reason % 3, reason });
        expect_round_trip(shipped_setup(), game);
    }
}

static dama_text hostile_text(uint64_t *seed)
{
    static const char *const parts[] = {
        "\"",    "\\",  "]",  "[",     "{",      "}", "(",
        ")",     "\n",  "\r", "\t",    " ",      "%", ";",
        "*",     "&",   "#",  "&#10;", "\033[m", "ş", "\xc2\x85",
        "19-23", "2-0", "1.", "\n\n",  "\x7f",   "a", "\n[Black \"forged\"]\n",
    };
    dama_text text = { "" };
    for (size_t count = random_below(seed, 10); count--;)
        text_add(&text, "%s", parts[random_below(seed, COUNT_OF(parts))]);
    return text;
}

Test(pdn_round_trip, names_and_comments_come_back_and_forge_nothing)
{
    uint64_t seed = 2;
    dama_game *game = game_of(variant_named("international"), DAMA_STANDARD, NULL);
    play_moves(game, "32-28");
    for (int round = 0; round < 1000; round++) {
        dama_text name = hostile_text(&seed), comment = hostile_text(&seed);
        pdn_record *record = pdn_record_of(game);
        pdn_tag_set(record, "White", name.text);
        pdn_note_add(&record->line.moves->notes, PDN_COMMENT, comment.text, 0);
        char *text = pdn_write_text(record);

        pdn_reader *reader = reader_of(text, strlen(text), (pdn_options){ 0 });
        const pdn_record *again = pdn_read(reader)->record;
        cr_assert(again->tag_count == 1 && again->line.count == 1 &&
                      again->line.moves->notes.count == 1 && again->result == DAMA_ONGOING &&
                      strcmp(again->tags->value, name.text) == 0 &&
                      strcmp(again->line.moves->notes.items->text, comment.text) == 0 &&
                      !strpbrk(text, "\033\r\x7f\x85") && !strstr(text, "\n[Black") &&
                      !pdn_read(reader),
                  "%s", text);
        finish_reading();
        free(text);
        pdn_record_free(record);
    }
}

Test(pdn_round_trip, an_update_keeps_the_notes_and_the_moves_left_behind)
{
    pdn_record *record = pdn_record_copy(read_one(NULL, "32-28 {a} 19-23! 28x19 2-0")->record);
    dama_game *game = pdn_record_game(record, NULL);
    cr_expect_eq(dama_game_outcome(game).reason, DAMA_UNSTATED);

    dama_game_seek(game, 1);
    cr_assert(pdn_record_update(record, game));
    cr_expect(record->line.count == 3 && record->result == DAMA_WHITE_WINS);
    play_moves(game, "18-23");
    cr_assert(pdn_record_update(record, game));
    dama_game_seek(game, 1);
    play_moves(game, "17-21");
    cr_assert(pdn_record_update(record, game));
    cr_expect_str_eq(moves_of(record).text,
                     "1. 32-28 {a} 1... 17-21 (1... 18-23) (1... 19-23! 2. 28x19)");
    cr_expect_eq(record->result, DAMA_ONGOING);
    dama_game_free(game);
    pdn_record_free(record);
}
