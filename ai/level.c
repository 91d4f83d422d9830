#include <dama/private/patterns.h>

static const dama_setting terms[DAMA_TERMS] = {
    [DAMA_TERM_MAN] = { "man", -1000, 1000, "each man" },
    [DAMA_TERM_KING] = { "king", -5000, 5000, "each king" },
    [DAMA_TERM_ADVANCE] = { "advance", -500, 500, "each row that a man stands from home" },
    [DAMA_TERM_CENTRE] = { "centre", -500, 500, "each file that a man stands from the edge" },
    [DAMA_TERM_BACK_ROW] = { "back_row", -500, 500, "each man still on the rearmost starting row" },
    [DAMA_TERM_SUPPORT] = { "support", -500, 500, "each pair of men that cover one another" },
    [DAMA_TERM_MOBILITY] = { "mobility", -500, 500,
                             "each step of a man, and each safe square of a king" },
    [DAMA_TERM_OPEN_LINES] = { "open_lines", -500, 500,
                               "given a king, each opposing man with an open line through it" },
    [DAMA_TERM_FREE_RUN] = { "free_run", -2000, 2000,
                             "a man that no man can stop, in full when one step from the far row" },
    [DAMA_TERM_THREAT] = { "threat", -500, 500, "each opposing piece that could be jumped" },
    [DAMA_TERM_TRADE] = { "trade", -500, 500,
                          "each man of a lead, in full once the board has emptied" },
    [DAMA_TERM_PURSUIT] = { "pursuit", -500, 500,
                            "when ahead, each step that a short king is nearer its prey, or the "
                            "centre" },
    [DAMA_TERM_CONTEMPT] = { "contempt", -1000, 1000, "how much worse than level a draw is" },
    [DAMA_TERM_LEARNED] = { "learned", 0, 200,
                            "per cent of what the weights file adds to the named terms" },
};

static const dama_setting margins[DAMA_MARGINS] = {
    [DAMA_MARGIN_ASPIRATION] = { "aspiration", 0, 1000,
                                 "half the width of the first window round the last score" },
    [DAMA_MARGIN_REDUCE_AFTER] = { "reduce_after", 0, 64,
                                   "how many moves are searched in full before the rest are not" },
    [DAMA_MARGIN_PRUNE] = { "prune", 0, 1000,
                            "for each ply, the lead at which a shallow search is believed" },
    [DAMA_MARGIN_EXTEND_SINGLE] = { "extend_single", 0, 1, "whether an only move costs no depth" },
    [DAMA_MARGIN_ANSWER_THREATS] = { "answer_threats", 0, 1,
                                     "whether a threat at the horizon gets one more ply" },
    [DAMA_MARGIN_CAPTURE_PLIES] = { "capture_plies", 0, 64,
                                    "how many captures are followed beyond the horizon, if not "
                                    "all" },
    [DAMA_MARGIN_FUTILITY] = { "futility", 0, 1000,
                               "for each of the last plies, the most that a quiet move is taken "
                               "to change" },
    [DAMA_MARGIN_SOLVE] = { "solve", 0, 100000,
                            "the most positions, in thousands, of an ending of kings that is "
                            "solved on the spot" },
    [DAMA_MARGIN_MISS_ANY] = { "miss_any", 0, 100,
                               "per cent of all captures that it does not see coming" },
    [DAMA_MARGIN_MISS_LONG] = { "miss_long", 0, 100,
                                "per cent of the rest that it misses, for each further jump" },
    [DAMA_MARGIN_MISS_BACKWARD] = { "miss_backward", 0, 100,
                                    "the same, for a capture backward or sideways" },
    [DAMA_MARGIN_MISS_SACRIFICE] = { "miss_sacrifice", 0, 100,
                                     "the same, for a capture just after giving a piece" },
};

const dama_setting *dama_term_setting(int term)
{
    return term >= 0 && term < DAMA_TERMS ? &terms[term] : NULL;
}

const dama_setting *dama_weight_setting(const dama_weights *weights, int weight)
{
    const dama_patterns *own = weights->patterns;
    if (weight < DAMA_TERMS)
        return dama_term_setting(weight);
    return own && weight < DAMA_TERMS + 2 * own->count ? &own->settings[weight - DAMA_TERMS] : NULL;
}

const dama_setting *dama_margin_setting(int margin)
{
    return margin >= 0 && margin < DAMA_MARGINS ? &margins[margin] : NULL;
}
