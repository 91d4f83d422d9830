/* What training makes small. */
#ifndef DAMA_AI_TRAINING_LOSS_H
#define DAMA_AI_TRAINING_LOSS_H

#include <math.h>

/* The share of the point that these log-odds promise. */
static inline float share_for(float log_odds)
{
    return 1 / (1 + expf(-log_odds));
}

/* Cross-entropy. Its slope along the log-odds is share_for(log_odds) - target. */
static inline float loss_of(float log_odds, float target)
{
    return (log_odds > 0 ? log_odds : 0) + logf(1 + expf(-fabsf(log_odds))) - target * log_odds;
}

#endif
