#include "write.h"

#include "support/text.h"

#include <dama/fen.h>

enum {
    LINE_WIDTH = 79
};

const char *pdn_result(const dama_variant *variant, dama_result result)
{
    static const char *const results[][4] = {
        [DAMA_ONE_POINT] = { "*", "1-0", "0-1", "1/2-1/2" },
        [DAMA_TWO_POINTS] = { "*", "2-0", "0-2", "1-1" },
    };
    /* The first mover's score comes first, so in checkers 1-0 is a win for Black. */
    if (variant->start.turn == DAMA_BLACK &&
        (result == DAMA_WHITE_WINS || result == DAMA_BLACK_WINS))
        result = result == DAMA_WHITE_WINS ? DAMA_BLACK_WINS : DAMA_WHITE_WINS;
    return results[variant->result_style][result];
}

static void write_tag(FILE *out, const char *name, const char *value)
{
    if (!value)
        return;
    fprintf(out, "[%s \"", name);
    for (const char *c = value; *c; c++) {
        if (*c == '"' || *c == '\\')
            fputc('\\', out);
        fputc((unsigned char)*c < ' ' ? ' ' : *c, out);
    }
    fputs("\"]\n", out);
}

static void write_own_tags(FILE *out, const dama_game *game)
{
    const dama_variant *variant = dama_game_variant(game);
    const dama_position *start = &dama_game_at(game, 0)->position;

    write_tag(out, "Result", pdn_result(variant, dama_game_outcome(game).result));
    write_tag(out, "GameType", variant->game_type);
    /* Not every variant has a GameType, and several can share one. */
    write_tag(out, "Variant", variant->name);
    if (!dama_position_equal(start, &variant->start))
        write_tag(out, "FEN", dama_fen_write(variant, start).text);
    write_tag(out, "PlyCount", text_of("%zu", dama_game_ply(game)).text);
}

/* Returns the column after it. */
static size_t write_word(FILE *out, size_t column, const char *word)
{
    bool wraps = column && column + 1 + strlen(word) > LINE_WIDTH;
    if (column)
        fputc(wraps ? '\n' : ' ', out);
    fputs(word, out);
    return (column && !wraps ? column + 1 : 0) + strlen(word);
}

/* A move's number goes with the variant's first mover, whatever its colour. */
static dama_text number_for(const dama_game *game, size_t ply)
{
    bool starts_second =
        dama_game_at(game, 0)->position.turn != dama_game_variant(game)->start.turn;
    size_t half_moves = ply + starts_second;
    if (half_moves % 2 == 0)
        return text_of("%zu. ", half_moves / 2 + 1);
    return text_of("%s", ply ? "" : "1... ");
}

bool pdn_write(FILE *out, const dama_game *game, const pdn_tag *tags)
{
    for (const pdn_tag *tag = tags; tag->name; tag++)
        write_tag(out, tag->name, tag->value);
    write_own_tags(out, game);
    fputc('\n', out);

    dama_turn turn = { 0 };
    size_t column = 0, ply = 0;
    for (; ply < dama_game_ply(game); ply++) {
        if (!dama_turn_set(&turn, dama_game_variant(game), &dama_game_at(game, ply)->position))
            break;
        dama_text word = number_for(game, ply);
        text_add(&word, "%s", dama_move_write(&turn, &dama_game_at(game, ply + 1)->move).text);
        column = write_word(out, column, word.text);
    }
    write_word(out, column, "*");
    fputs("\n\n", out);
    dama_turn_free(&turn);
    return ply == dama_game_ply(game);
}
