/* A review in words and figures. */
#include "review.h"

#include "shared/text/i18n.h"

#include "support/strbuf.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

const char *review_mark(review_verdict verdict)
{
    static const char *const marks[REVIEW_VERDICTS] = { "", "?!", "?", "??" };
    return marks[verdict];
}

char *review_score_text(int score)
{
    char sign = score < 0 ? '-' : '+';
    if (abs(score) > DAMA_DECISIVE)
        return strf("#%c%d", sign, (DAMA_WIN - abs(score) + 1) / 2);
    if (abs(score) > REVIEW_GREATEST_ESTIMATE)
        return strf("#%c", sign);
    return strf("%c%d.%02d", sign, abs(score) / 100, abs(score) % 100);
}

bool review_score_read(const char *text, int *score)
{
    char *end = NULL;
    text += strspn(text, " ");
    bool forced = *text == '#';
    double figure = fmin(fabs(strtod(text + forced, &end)), REVIEW_GREATEST_ESTIMATE / 100.0);
    int size = !forced           ? (int)lround(figure * 100)
               : end == text + 1 ? REVIEW_GREATEST_ESTIMATE + 1
                                 : DAMA_WIN - 2 * (int)figure;
    *score = text[forced] == '-' ? -size : size;
    return forced || end != text;
}

__attribute__((format_arg(1))) static const char *worded(const char *text, bool translated)
{
    return translated ? _(text) : text;
}

#define COUNTED(one, many, count) \
    (translated ? PLURAL(one, many, count) : (count) == 1 ? (one) : (many))

static void add_gains(strbuf *text, const review_shot *shot, bool translated)
{
    int kings = shot->kings_taken, men = shot->taken - shot->given;
    if (shot->wins) {
        strbuf_addf(text, " %s", worded(N_("The shot wins the game."), translated));
        return;
    }
    if (kings || (men > 0 && !shot->kings_given))
        strbuf_addf(text, " ");
    if (kings)
        strbuf_addf(text, COUNTED("The shot catches %d king.", "The shot catches %d kings.", kings),
                    kings);
    else if (men > 0 && !shot->kings_given)
        strbuf_addf(text, COUNTED("The shot wins %d man.", "The shot wins %d men.", men), men);
    if (shot->crowns)
        strbuf_addf(text, " %s", worded(N_("The shot makes a king."), translated));
    if (shot->kings_given)
        strbuf_addf(text, " %s", worded(N_("A king is given up for it."), translated));
}

static void add_shot(strbuf *text, const review_shot *shot, bool missed, bool translated)
{
    if (!shot->line.length)
        return;
    if (text->length)
        strbuf_addf(text, " ");
    strbuf_addf(text,
                worded(missed ? N_("It misses a shot that gives %d and takes %d.")
                              : N_("It allows a shot that gives %d and takes %d."),
                       translated),
                shot->given, shot->taken);
    add_gains(text, shot, translated);
}

char *review_describe(const review_move *move, bool translated)
{
    static const char *const names[REVIEW_VERDICTS] = { NULL, N_("Inaccuracy"), N_("Mistake"),
                                                        N_("Blunder") };
    strbuf text = { 0 };
    if (move->verdict != REVIEW_GOOD)
        strbuf_addf(&text, "%s.", worded(names[move->verdict], translated));
    add_shot(&text, &move->missed, true, translated);
    add_shot(&text, &move->allowed, false, translated);
    return strbuf_take(&text);
}
