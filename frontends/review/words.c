/* A review in words and figures. */
#include "review.h"

#include "pdn/moves.h"

#include "support/text.h"

#include <dama/private/turn.h>

#include <stdlib.h>

enum {
    GREATEST_ESTIMATE = 20000 /* any more is a win that the endgame tables prove */
};

const char *review_mark(review_verdict verdict)
{
    static const char *const marks[REVIEW_VERDICTS] = { "", "?!", "?", "??" };
    return marks[verdict];
}

dama_text review_line_text(const dama_game *game, size_t ply, const review_line *line)
{
    const dama_variant *variant = dama_game_variant(game);
    size_t half = pdn_first_half(variant, &dama_game_at(game, 0)->position) + ply;
    dama_text text = { "" }, word;
    dama_turn turn = { 0 };

    bool ready = dama_turn_set(&turn, variant, &dama_game_at(game, ply)->position);
    for (int i = 0; ready && i < line->length; i++, half++) {
        char *end = !i || half % 2 == 0 ? pdn_spell_number(word.text, half) : word.text;
        pdn_spell_move(end, &turn, &line->moves[i]);
        text_add(&text, "%s%s", i ? " " : "", word.text);
        ready = dama_turn_play(&turn, &line->moves[i]);
    }
    dama_turn_free(&turn);
    return text;
}

dama_text review_score_text(int score)
{
    char sign = score < 0 ? '-' : '+';
    if (abs(score) > DAMA_DECISIVE)
        return text_of("#%c%d", sign, (DAMA_WIN - abs(score) + 1) / 2);
    if (abs(score) > GREATEST_ESTIMATE)
        return text_of("#%c", sign);
    return text_of("%c%d.%02d", sign, abs(score) / 100, abs(score) % 100);
}

static void add_shot(dama_text *text, const char *verb, const review_shot *shot)
{
    if (shot->line.length)
        text_add(text, "%sIt %s a shot that gives %d and takes %d%s.", *text->text ? " " : "", verb,
                 shot->given, shot->taken, shot->crowns ? ", with a king" : "");
}

dama_text review_in_english(const review_move *move)
{
    static const char *const verdicts[REVIEW_VERDICTS] = { "", "Inaccuracy.", "Mistake.",
                                                           "Blunder." };
    dama_text text = text_of("%s", verdicts[move->verdict]);
    add_shot(&text, "misses", &move->missed);
    add_shot(&text, "allows", &move->allowed);
    return text;
}
