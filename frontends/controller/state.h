/* The inside of the controller, shared by its files. */
#ifndef DAMA_CONTROLLER_STATE_H
#define DAMA_CONTROLLER_STATE_H

#include "filing.h"
#include "study.h"
#include "thinker.h"

#include <dama/private/game.h>
#include <dama/private/script.h>

/* What the thinker's answer is for. */
typedef enum job {
    JOB_NONE,
    JOB_MOVE,
    JOB_HINT,
    JOB_DRAW,
    JOB_SCRIPT
} job;

/* Something that hooks have yet to hear of. */
typedef struct occurrence {
    uint64_t hooks;  /* those still to run */
    uint64_t causes; /* those that brought it about, and so will not hear what follows from it */
    size_t ply;
    dama_text arguments;
} occurrence;

typedef struct scripting {
    dama_script_table table;
    occurrence *queue;
    size_t count, capacity;
    uint64_t causes; /* of whatever the running script does */
    bool running;
    size_t moves_left; /* that scripts may play or undo before the player next does something */
} scripting;

typedef struct clock_reading {
    double left[2];
} clock_reading;

typedef struct clocks {
    clock_reading *readings; /* by ply, as each position arose */
    size_t capacity;
    size_t ply;   /* the one at which the side to move has */
    double spent; /* used this much, besides the time */
    double since; /* since this, */
    bool running; /* if its clock is running */
} clocks;

typedef struct analyst {
    bool on;
    double seconds;
    analysis shown;

    background thread;
    dama_engine *engine;
    dama_game *game; /* NULL until the position in view has been taken in hand */
    analysis draft;  /* the thread's own */
    pthread_mutex_t lock;
    analysis found; /* under the lock */
    bool succeeded;
    dama_error err;
} analyst;

/* The game, while a variation is tried. */
typedef struct set_aside {
    dama_game *game;
    bool looking_back;
    size_t shared_plies;
    size_t retried; /* the ply whose move the player is trying to improve on, or 0 */
} set_aside;

typedef struct reviewer {
    background thread;
    dama_game *game; /* NULL if there is no review, made or in the making */
    const dama_level *level;
    atomic_int percent;
    review *made;
    dama_error err;
} reviewer;

/* What is known of the game besides its moves. */
typedef struct paper {
    pdn_record *record; /* as the game began or was opened */
    origin origin;
    bool foreign;  /* it was not saved in play, */
    choices usual; /* and these were chosen before it; their pointers are not used */
} paper;

/* Enough of the game to tell whether it needs saving again. */
typedef struct snapshot {
    uint64_t moves; /* a hash of them */
    dama_result result;
    size_t undone;
    const void *level; /* NULL against a friend; only ever compared */
} snapshot;

typedef struct autosave {
    bool on, failing;
    slot slot;
    snapshot tried;
    snapshot saved_elsewhere; /* in a file of the player's */
} autosave;

struct controller {
    launch *launch;
    controller_view view;
    choices choices;
    dama_game *game;
    entry entry;
    clocks clocks;

    thinker thinker;
    job job;
    dama_engine *opponent; /* keeps its hash table from move to move */
    dama_engine *adviser;  /* for one job at a time */
    bool stalled;          /* the computer failed to move, and waits for the game to change */

    bool looking_back; /* the moves after this ply still stand: they were not undone */
    bool draw_offered;
    size_t next_offer; /* the ply before which the computer will not offer again */
    scripting scripting;

    analyst analyst;
    set_aside aside;
    reviewer reviewer, judge; /* of the game, and of a second try at one move */

    size_t games_begun;
    paper paper;
    autosave autosave;
};

/* controller.c */
/* Leaves the game for another. Takes over `game` and `record`, and announces nothing. */
void take_up(controller *c, dama_game *game, pdn_record *record, const choices *chosen);
void announce(controller *c, event_kind kind, const char *text);
void announce_move(controller *c, event_kind kind, const dama_turn *turn, const dama_move *move,
                   const dama_route *route);
/* Drops all that belonged to the position before: a search, an offer, taps and a running clock. */
void leave_position(controller *c);
/* Plays for whoever is to move. */
bool make_move(controller *c, const dama_move *move, const dama_route *route, dama_error *err);
void conclude(controller *c, dama_outcome outcome);
bool is_ongoing(const controller *c, dama_error *err);
dama_side side_to_move(const controller *c);

/* history.c */
/* A hash of all the moves. */
uint64_t fingerprint_of(const dama_game *game);
/* Those at the end of the game itself, which redo would play again. */
size_t undone_plies(const controller *c);
/* Whether the game may be ended here without wiping out moves that still stand. */
bool may_conclude(const controller *c, dama_error *err);
bool can_step_back(const controller *c);
bool step_back(controller *c, dama_error *err);
bool step_forward(controller *c, dama_error *err);

/* thinking.c */
dama_engine *new_engine(const controller *c, const dama_level *level);
/* Starts a search for `purpose`, at the opponent's level if `level` is NULL. */
bool start_job(controller *c, job purpose, const dama_level *level, dama_error *err);
void cancel_job(controller *c);
/* NULL if it cannot play this variant. */
const dama_level *hint_level(const controller *c, dama_error *err);
/* Starts a search at that level. */
bool ask_adviser(controller *c, job purpose, dama_error *err);
/* Runs the hooks that are due, then sets the computer thinking if it is its turn, or analysing. */
void carry_on(controller *c);

/* analysis.c */
/* Starts on the position in view, if that is wanted and has not been done. */
void analysis_follow(controller *c);
void analysis_poll(controller *c);
/* For when the position changes; and for when the variant or the level may. */
void analysis_forget(controller *c);
void analysis_release(controller *c);

/* variation.c */
/* The game itself, even during a variation. */
const dama_game *real_game(const controller *c);
/* Whether a move now would begin a variation, because the later ones are worth keeping. */
bool move_would_branch(const controller *c);
/* `moves` follow `ply`, which the variation then shows. They may lie in the analysis. */
bool variation_begin(controller *c, size_t ply, const dama_move *moves, size_t count,
                     dama_error *err);
/* For before each move, which may take the variation off the game at an earlier ply. */
void variation_follow(controller *c);
bool variation_end(controller *c, dama_error *err);

/* reviewing.c */
void review_poll(controller *c);
bool go_to_mistake(controller *c, dama_error *err);
/* For after a move in a variation; and for when the position changes. */
void judge_any_retry(controller *c);
void judgement_forget(controller *c);

/* saving.c. The caller frees each record, which is NULL if memory runs out. */
pdn_record *blank_record(const choices *chosen);
/* The game's record, brought up to date with `game`, which is the game itself or the start of it.
 */
pdn_record *current_record(const controller *c, const dama_game *game);
/* The game's record, for another setup. */
pdn_record *reread_record(const controller *c, const dama_setup *setup,
                          const dama_variant *variant);

/* sitting.c */
bool sitting_write(const controller *c, pdn_record *record);
void sitting_erase(pdn_record *record);
/* False, with nothing changed, if the record was not saved in play. */
bool sitting_read_choices(const controller *c, const pdn_record *record, choices *chosen,
                          dama_text *remark);
/* Where the game stood, which is short of its end if moves were taken back. */
size_t sitting_read_ply(const pdn_record *record);
/* For a game that has just been taken up. */
void sitting_read_clocks(controller *c);

/* autosave.c */
/* For a game that has just been taken up. Takes over `held`, which may be NULL. */
void autosave_begin(controller *c, slot *held);
/* Saves the game if it has changed. */
void autosave_follow(controller *c);
void autosave_end(controller *c);

/* clocks.c */
/* The seconds that have gone on the move after `ply`, if that is the one being thought about. */
double clocks_spent(const controller *c, size_t ply);
/* Makes room for the reading at `ply`. False if memory runs out. */
bool clocks_reserve(controller *c, size_t ply);
void clocks_reset(controller *c);
/* Charges the move just played to the side that made it. */
void clocks_press(controller *c);
/* Starts or stops the clock, to suit the game as it now stands. */
void clocks_follow(controller *c);
/* Ends the game if the running clock has run out. */
void clocks_check(controller *c);
/* The level's limits, cut to what the side to move can afford. */
dama_limits clocks_budget(const controller *c, dama_limits limits);

/* draws.c */
bool offer_draw(controller *c, dama_error *err);
bool answer_draw(controller *c, bool accept, dama_error *err);
/* `score` is the computer's own view, from its search. `verdict` may be for either side. */
void consider_offer(controller *c, int score, dama_verdict verdict);
void consider_offering(controller *c, int score, dama_verdict verdict);

/* scripting.c */
void scripting_init(controller *c);
/* For whenever the player acts. */
void scripting_allow_moves(controller *c);
void scripting_queue(controller *c, dama_event kind, const char *first, const char *second);
/* Runs one hook, and returns whether there was one to run. */
bool scripting_run_next(controller *c);
void scripting_resume(controller *c, const dama_line *line);

/* reload.c */
bool reload(controller *c, dama_error *err);

#endif
