#include "result.h"

#include "support/ascii.h"
#include "support/memory.h"
#include "support/names.h"
#include "support/nearest.h"
#include "support/strbuf.h"

/* The ResultFormat of a score such as 4-6, which PDN allows only beside one. */
#define OTHER_FORMAT "Other"

enum {
    CLAIMED_REPETITIONS = 3
};

/* The first mover's score comes first, so in checkers 1-0 is a win for Black. */
static dama_result result_for(const dama_variant *variant, written_result written)
{
    if (written != RESULT_FIRST && written != RESULT_SECOND)
        return written == RESULT_DRAW ? DAMA_DRAW : DAMA_ONGOING;
    bool white = (written == RESULT_FIRST) == (variant->start.turn == DAMA_WHITE);
    return white ? DAMA_WHITE_WINS : DAMA_BLACK_WINS;
}

const char *pdn_result(const dama_variant *variant, dama_result result)
{
    static const char *const results[][4] = {
        [DAMA_ONE_POINT] = { "*", "1-0", "0-1", "1/2-1/2" },
        [DAMA_TWO_POINTS] = { "*", "2-0", "0-2", "1-1" },
    };
    written_result written = RESULT_DRAW;
    while (written && result_for(variant, written) != result)
        written--;
    return results[variant->result_style][written];
}

/* False unless it is one of the usual results. */
static bool read_usual(const char *score, written_result *written)
{
    const char *end = lex_result(ascii_skip_spaces(score), written);
    return end && !*ascii_skip_spaces(end);
}

/* The higher of any two scores wins. But the formats that have a name share points for a draw. */
static dama_result result_of_score(const game_tree *tree, const char *score)
{
    written_result written;
    if (read_usual(score, &written))
        return result_for(tree->variant, written);

    score = ascii_skip_spaces(score);
    const char *second = score + strspn(score, "0123456789.,/+ ");
    char dash = ascii_next(&second);
    second += strspn(second, "- ");
    if (!ascii_is_digit(*score) || (dash != '-' && dash != ':') || !ascii_is_digit(*second))
        return DAMA_ONGOING;
    long a = strtol(score, NULL, 10), b = strtol(second, NULL, 10);
    bool shared = strpbrk(score, ".,/+") || (a && b && tags_get(&tree->tags, "ResultFormat"));
    return shared || a == b ? DAMA_DRAW
                            : result_for(tree->variant, a > b ? RESULT_FIRST : RESULT_SECOND);
}

static const char *termination_for(dama_reason reason)
{
    return reason == DAMA_OUT_OF_TIME    ? "time forfeit"
           : reason == DAMA_ADJUDICATION ? "adjudication"
           : reason == DAMA_FORFEIT      ? "rules infraction"
                                         : "normal";
}

static dama_reason reason_in(const char *words)
{
    if (!words)
        return DAMA_UNSTATED;
    for (dama_reason reason = DAMA_NO_PIECES; reason < DAMA_UNSTATED; reason++)
        if (ascii_starts_with(words, reason_names[reason]))
            return reason;
    return ascii_starts_with(words, "time")                    ? DAMA_OUT_OF_TIME
           : ascii_equal(words, termination_for(DAMA_FORFEIT)) ? DAMA_FORFEIT
                                                               : DAMA_UNSTATED;
}

static bool has_reason(dama_outcome outcome)
{
    return outcome.result && outcome.reason && outcome.reason != DAMA_UNSTATED;
}

/* NULL if the tag says no more than the outcome does. */
static const char *further_words(const game_tree *tree, const char *name)
{
    const char *words = tags_get(&tree->tags, name);
    dama_reason reason = tree->outcome.reason;
    bool known =
        words && has_reason(tree->outcome) &&
        (ascii_equal(words, reason_names[reason]) || ascii_equal(words, termination_for(reason)));
    return known ? NULL : words;
}

static void read_reason(game_tree *tree, dama_outcome on_board)
{
    dama_outcome *outcome = &tree->outcome;
    outcome->reason = reason_in(tags_get(&tree->tags, "TerminationReason"));
    if (outcome->reason == DAMA_UNSTATED)
        outcome->reason = reason_in(tags_get(&tree->tags, "Termination"));

    if (outcome->reason == DAMA_UNSTATED && outcome->result == on_board.result) {
        *outcome = on_board;
    } else if (outcome->reason == DAMA_ADJUDICATION) {
        outcome->limit = (int)node_ply(tree->end);
    } else if (outcome->reason >= DAMA_REPETITION && outcome->reason <= DAMA_ENDING_LIMIT) {
        /* The rules know the count, unless they show no draw and a player claimed it. */
        outcome->limit = outcome->reason == DAMA_REPETITION ? CLAIMED_REPETITIONS : 0;
        dama_game *game = tree_game(tree, tree->end);
        if (dama_game_outcome(game).reason == outcome->reason)
            *outcome = dama_game_outcome(game);
        dama_game_free(game);
    }
}

/* Leaves in Termination whatever else the two tags say. */
static void merge_terminations(game_tree *tree)
{
    const char *coarse = further_words(tree, "Termination");
    const char *fine = further_words(tree, "TerminationReason");
    bool both =
        fine && coarse && !ascii_equal(coarse, "normal") && !ascii_equal(coarse, "unterminated");
    autofree char *joined = both ? strf("%s; %s", fine, coarse) : NULL;
    tags_set(&tree->tags, "Termination", both ? joined : fine ? fine : coarse);
    tags_set(&tree->tags, "TerminationReason", NULL);
}

void pdn_result_read(game_tree *tree, written_result ending, dama_outcome on_board)
{
    const char *format = tags_get(&tree->tags, "ResultFormat");
    if (format && ascii_equal(format, OTHER_FORMAT))
        tags_set(&tree->tags, "ResultFormat", NULL);

    written_result usual;
    const char *score = tags_get(&tree->tags, "Result");
    dama_result result = score ? result_of_score(tree, score) : DAMA_ONGOING;
    if (score && read_usual(score, &usual))
        tags_set(&tree->tags, "Result", usual == RESULT_NEITHER ? "0-0" : NULL);
    else if (score && strchr("?", *ascii_skip_spaces(score)))
        tags_set(&tree->tags, "Result", NULL);

    if (!result)
        result = result_for(tree->variant, ending);
    if (!result && !tags_get(&tree->tags, "Result")) {
        tags_set(&tree->tags, "Result", ending == RESULT_NEITHER ? "0-0" : NULL);
        result = ending == RESULT_NEITHER ? DAMA_ONGOING : on_board.result;
    }
    if ((tree->outcome.result = result))
        read_reason(tree, on_board);
    merge_terminations(tree);
}

static void write_termination(const game_tree *tree, tags *out)
{
    static const char *const allowed[] = {
        "abandoned",        "adjudication", "death",        "emergency", "normal",
        "rules infraction", "time forfeit", "unterminated", NULL,
    };
    dama_outcome outcome = tree->outcome;
    const char *words = further_words(tree, "Termination");
    const char *name = has_reason(outcome) ? reason_names[outcome.reason] : NULL;
    int given = words ? index_of(words, allowed) : -1;
    if (!words && !name)
        return;

    tags_add(out, "Termination",
             given >= 0       ? allowed[given]
             : outcome.result ? termination_for(outcome.reason)
                              : "unterminated");
    if (given >= 0 || !words) {
        tags_set(out, "TerminationReason", name);
    } else {
        bool lacks_name = name && reason_in(words) != outcome.reason;
        autofree char *reason = lacks_name ? strf("%s: %s", name, words) : NULL;
        tags_add(out, "TerminationReason", lacks_name ? reason : words);
    }
}

void pdn_result_write(const game_tree *tree, tags *out)
{
    const char *score = tags_get(&tree->tags, "Result");
    bool agrees = score && result_of_score(tree, score) == tree->outcome.result;
    tags_set(out, "SourceResult", agrees ? NULL : score);
    write_termination(tree, out);
    if (agrees && !read_usual(score, &(written_result){ 0 }) &&
        !tags_get(&tree->tags, "ResultFormat"))
        tags_add(out, "ResultFormat", OTHER_FORMAT);
    tags_add(out, "Result", agrees ? score : pdn_result(tree->variant, tree->outcome.result));
}
