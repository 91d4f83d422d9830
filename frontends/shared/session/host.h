/* All that a session asks of the machine that it runs on. No function here waits for a search, and
 * none calls back into the session: answers come later, through session.h. */
#ifndef DAMA_SESSION_HOST_H
#define DAMA_SESSION_HOST_H

#include "job.h"

#include "shared/collection/collection.h"

/* What the command line asks for. A text is NULL where it says nothing, and all are borrowed. */
typedef struct play_options {
    const char *variant, *rules, *level, *side, *opponent, *fen;
    uint64_t seed;
    bool seed_is_given; /* and so beats that of a game that is resumed */
    int threads;        /* 0 leaves it to the level */
    bool resume;
    const char *file, *encoding;
    size_t game;                      /* of that file, from 1; 0 to ask if there are several */
    dama_setup_options setup_options; /* for loading the scripts again */
    const char *config_error;         /* if not NULL, the setup holds the shipped defaults alone */
    const char *player, *odds;
} play_options;

/* Each runs one job at a time. */
typedef enum lane {
    LANE_PLAY, /* the search that the game waits for */
    LANE_ANALYSIS,
    LANE_REVIEW,
    LANE_RETRY,
    LANE_TABLES,
    LANES
} lane;

typedef enum file_task {
    FILE_OPEN,     /* the game of `path` with the number in `place`; for 0, its only game */
    FILE_PICK,     /* the game that was listed at `place` in `path`, and no other */
    FILE_AGAIN,    /* the game that was last opened, as one of `variant` */
    FILE_AUTOSAVE, /* the one that was listed with the name `path` */
    FILE_RESUME,   /* the last unfinished one, of `variant` if that is given */
    FILE_SAVE,     /* `pdn` into `path` */
    FILE_READ      /* the text of `path`, which comes with a variant and may be missing */
} file_task;

/* Its texts last only as long as the call. */
typedef struct file_request {
    file_task task;
    const char *path, *encoding, *pdn;
    game_place place;
    const dama_variant *variant;
    bool is_new; /* the game to save is not the one that was last opened or saved */
} file_request;

/* With an error, nothing else is set. Otherwise there is a game, or where the game went, or
 * only the path of a file that has several. */
typedef struct file_answer {
    const char *error;
    const char *path;   /* NULL for an autosave */
    size_t number;      /* the saved game's place in its file, or 0 if that cannot be read back */
    const char *remark; /* what the player should know, or NULL */
    game_tree *tree;
    bool is_autosave; /* and the host holds it, to write to */
    bool is_on_board; /* it is the autosave of the game that is being played */
    /* If the file cannot settle the variant: those that fit besides the tree's. */
    const dama_variant *const *also_fit;
    size_t also_fit_count;
    const char *text; /* for FILE_READ */
} file_answer;

typedef enum game_source {
    GAMES_OF_FILE,
    GAMES_OF_PLAYER, /* the autosaves, latest first */
    GAME_SOURCES
} game_source;

/* The rest is only for a file, and as in a file_request. */
typedef struct list_request {
    game_source source;
    const char *path, *encoding;
    const dama_variant *variant;
} list_request;

/* A file's games come in several reports, the first of them soon. The autosaves come in one. */
typedef struct list_report {
    collection games; /* since the last */
    int percent;
    bool done;
    const char *error; /* why it is done too soon, or NULL */
} list_report;

typedef struct host {
    void *context;
    double (*now)(void *context);  /* seconds since some fixed moment */
    char *(*today)(void *context); /* "2026.12.25", for the caller to free */
    /* Has session_tick() called in so many seconds, in place of any earlier timer. */
    void (*set_timer)(void *context, double seconds);
    /* Runs the scripts afresh. On failure returns NULL and says why. */
    dama_setup *(*load_setup)(void *context, dama_error *err);

    /* Takes over `work`, in place of any job in the lane, and reports to session_hear(). */
    void (*start)(void *context, lane which, const dama_setup *setup, job *work);
    void (*hurry)(void *context, lane which);
    /* After this, nothing more is heard from the lane, and it no longer uses the setup. */
    void (*cancel)(void *context, lane which);

    /* Stores the game, in the same place as last time until release(). */
    bool (*autosave)(void *context, const char *pdn, dama_error *err);
    void (*release)(void *context);
    /* One at a time. The answer goes to session_filed(). */
    void (*file)(void *context, const dama_setup *setup, const file_request *request);
    /* In place of any list that is being read from that source. Reports to session_listed(). */
    void (*list)(void *context, const dama_setup *setup, const list_request *request);
    case_folder *fold;
    /* A few words on the game that FILE_RESUME would give, for the caller to free, or NULL. */
    char *(*resumable)(void *context, const dama_setup *setup);

    /* The text of the players' progress, for the caller to free. Any `changes` are first stored,
     * by progress_merge() on what is there at that moment. NULL on failure. */
    char *(*progress)(void *context, const char *changes, dama_error *err);
} host;

#endif
