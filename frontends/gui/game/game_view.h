/* The page on which the game is played. It shows a controller, and passes taps on to it. */
#ifndef DAMA_GUI_GAME_VIEW_H
#define DAMA_GUI_GAME_VIEW_H

#include "controller/controller.h"
#include "gui/board/palette.h"
#include "gui/board/scene.h"

typedef struct game_view game_view;

typedef struct game_view_owner {
    void *context;
    void (*changed)(void *context);      /* a tap calls for game_view_refresh() */
    void (*came_to_rest)(void *context); /* may be called from inside the controller */
} game_view_owner;

/* Takes over the widgets in `builder`, and lives as long as they do. Borrows the rest. */
game_view *game_view_new(GtkBuilder *builder, controller *c, const palette *colours,
                         game_view_owner owner);

/* What an event or one of the setters brings about is only seen after a refresh. */
void game_view_hear(game_view *view, const event *e);
void game_view_refresh(game_view *view);

/* Says why something was not done, until the player does something else. NULL stops saying it. */
void game_view_refuse(game_view *view, const char *clause);
/* Until the player does something else. Empty for no offer. */
void game_view_offer_resume(game_view *view, const char *description);
void game_view_flip(game_view *view);
void game_view_set_coordinates(game_view *view, bool shown);

/* An empty scene, turned and labelled as this page's is. */
scene game_view_blank(const game_view *view);
bool game_view_is_moving(const game_view *view);

void game_view_focus_board(const game_view *view);
void game_view_open_levels(const game_view *view);

#endif
