/* Lines of moves as people read and type them. */
#ifndef DAMA_TEXT_MOVETEXT_H
#define DAMA_TEXT_MOVETEXT_H

#include "shared/tree/tree.h"

/* Legal moves from `start`, numbered from the half move `half`: "2... 19-23 3. 28x19".
 * The caller frees it. */
char *movetext_write(const dama_variant *variant, const dama_position *start, size_t half,
                     const dama_move *moves, size_t count);
/* The same for those that lead from `from` to `last`, with no set-up between. */
char *movetext_of_nodes(const dama_variant *variant, const node *from, const node *last);

/* The one move that `text` fits. Otherwise says why not, for the player. */
bool movetext_read_move(const dama_turn *turn, const char *text, dama_move *move, dama_error *err);
/* Adds to `moves` those of a line that starts at `turn`. It may be numbered. */
bool movetext_read_line(const dama_turn *turn, const char *text, dama_move_list *moves,
                        dama_error *err);

/* The position of a passage's diagram, and the route of its move, which has no legs if there is
 * none. False if the passage has no diagram. */
bool movetext_read_diagram(const dama_variant *variant, const dama_passage *passage,
                           dama_position *position, dama_route *route);

#endif
