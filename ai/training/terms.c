/* Fitting the named terms: a logistic regression, by Newton's method. */
#include "corpus.h"

#include "support/memory.h"

#include <dama/private/evaluate.h>

#define RIDGE 1e-6 /* holds still a weight that the games say nothing about */

enum {
    PROBE = 100,             /* the weight at which each is measured */
    MOST_POSITIONS = 200000, /* ample for a few dozen weights */
    ITERATIONS = 12
};

typedef struct observation {
    float counts[DAMA_WEIGHTS], target;
} observation;

typedef struct observations {
    observation *items;
    size_t count;
    int terms; /* how many weights there are */
} observations;

/* The caller frees the items. */
static observations observe(const dama_variant *variant, const dama_patterns *patterns,
                            const sample_list *list)
{
    size_t count = list->count < MOST_POSITIONS ? list->count : MOST_POSITIONS;
    observations seen = { allocated(malloc((count + 1) * sizeof *seen.items)) };
    dama_weights probe = { .patterns = patterns };
    for (; dama_weight_setting(&probe, seen.terms); seen.terms++)
        probe.terms[DAMA_OWN][seen.terms] = probe.terms[DAMA_OPPOSING][seen.terms] = PROBE;

    for (size_t i = 0; i < count; i++) {
        dama_breakdown parts = dama_evaluate(variant, &probe, &list->samples[i].position);
        if (dama_is_drawish(variant, &list->samples[i].position))
            continue;
        observation *o = &seen.items[seen.count++];
        o->target = list->samples[i].target;
        for (int term = 0; term < seen.terms; term++)
            o->counts[term] =
                (float)(parts.terms[DAMA_OWN][term] - parts.terms[DAMA_OPPOSING][term]) / PROBE;
    }
    return seen;
}

static float log_odds_of(const observation *o, int terms, const double weights[DAMA_WEIGHTS])
{
    double sum = 0;
    for (int term = 0; term < terms; term++)
        sum += weights[term] * (double)o->counts[term];
    return (float)sum;
}

/* Gauss and Jordan's elimination, which needs no pivots for a positive definite system. */
static void solve(int terms, double system[DAMA_WEIGHTS][DAMA_WEIGHTS + 1])
{
    for (int pivot = 0; pivot < terms; pivot++) {
        for (int row = 0; row < terms; row++) {
            double factor = system[row][pivot] / system[pivot][pivot];
            for (int column = pivot; column <= terms && row != pivot; column++)
                system[row][column] -= factor * system[pivot][column];
        }
    }
}

static void improve(const observations *seen, double weights[DAMA_WEIGHTS])
{
    int terms = seen->terms;
    double system[DAMA_WEIGHTS][DAMA_WEIGHTS + 1] = { 0 };
    for (const observation *o = seen->items; o < seen->items + seen->count; o++) {
        float share = share_for(log_odds_of(o, terms, weights));
        for (int row = 0; row < terms; row++) {
            system[row][terms] += (double)((o->target - share) * o->counts[row]);
            for (int column = 0; column < terms; column++)
                system[row][column] +=
                    (double)(share * (1 - share) * o->counts[row] * o->counts[column]);
        }
    }
    for (int term = 0; term < terms; term++)
        system[term][term] += RIDGE * (double)(seen->count + 1);
    solve(terms, system);
    for (int term = 0; term < terms; term++)
        weights[term] += system[term][terms] / system[term][term];
}

/* At whichever scale suits the weights best, since only their proportions decide a move. */
static double least_loss(const observations *seen, const int weights[DAMA_WEIGHTS])
{
    int terms = seen->terms;
    double least = HUGE_VAL, plain[DAMA_WEIGHTS];
    for (int term = 0; term < terms; term++)
        plain[term] = weights[term];
    for (int scale = 10; scale <= 1000; scale += 1 + scale / 20) {
        double sum = 0;
        for (const observation *o = seen->items; o < seen->items + seen->count; o++)
            sum += (double)loss_of(log_odds_of(o, terms, plain) / (float)scale, o->target);
        least = fmin(least, sum / (double)seen->count);
    }
    return least;
}

static void fit_terms(const observations *seen, const dama_weights *before, fitted_terms *fit)
{
    double weights[DAMA_WEIGHTS] = { 0 };
    for (int i = 0; i < ITERATIONS; i++)
        improve(seen, weights);

    /* Where men hardly matter, a unit of log-odds has to stand in for one. */
    double scale = 100 / fmax(fabs(weights[DAMA_TERM_MAN]), 0.25);
    for (int term = 0; term < seen->terms; term++) {
        const dama_setting *setting = dama_weight_setting(before, term);
        fit->met[term] = weights[term] != 0;
        fit->weights[term] =
            fit->met[term]
                ? (int)fmax(setting->least, fmin(setting->most, round(weights[term] * scale)))
                : before->terms[DAMA_OWN][term];
    }
    fit->positions = seen->count;
}

bool train_terms(const corpus_plan *plan, const dama_weights *weights, fitted_terms *fit,
                 dama_error *err)
{
    corpus c;
    bool read = corpus_open(&c, plan, err) && corpus_read_round(&c, 0, 0, err);
    observations seen = observe(plan->rules->variant, weights->patterns, &c.round);
    observations held_out = observe(plan->rules->variant, weights->patterns, &c.held_out);
    bool good = read && seen.count && held_out.count;
    if (read && !good)
        dama_fail(err, "the terms cannot be fitted to games that are nearly all drawn endings");
    if (good) {
        fit_terms(&seen, weights, fit);
        fit->loss_before = least_loss(&held_out, weights->terms[DAMA_OWN]);
        fit->loss_after = least_loss(&held_out, fit->weights);
    }
    free(seen.items);
    free(held_out.items);
    corpus_close(&c);
    return good;
}
