/* The stages of dama check-variant. Each returns false at the first fault. */
#ifndef DAMA_CHECK_STAGES_H
#define DAMA_CHECK_STAGES_H

#include "checker.h"

bool check_description(checker *c);
bool check_random_games(checker *c);
bool check_scattered_positions(checker *c);
bool check_perfts(checker *c);
bool survey_by_self_play(checker *c);

/* What the first three do to each position. Leaves it and its moves in `turn`. */
bool check_position(checker *c, const dama_position *position);

#endif
