#include "strip.h"

#include "controller/filing.h"
#include "gui/board/artwork.h"
#include "gui/ui.h"
#include "shared/text/i18n.h"
#include "shared/text/words.h"

#include "support/text.h"

enum {
    SHORT_OF_TIME = 10 /* seconds */
};

struct strip {
    const palette *palette;
    GtkWidget *root, *token, *marker, *captives, *count, *clock;
    GtkLabel *name, *player;
    dama_side side;
    int taken;
};

static void draw_token(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, int width, int height,
                       void *data)
{
    const strip *s = data;
    artwork_token(cr, palette_colours(s->palette), (piece){ s->side, false },
                  (point){ width / 2.0, height / 2.0 }, MIN(width, height));
}

/* They overlap more as they grow in number. */
static void draw_captives(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, int width, int height,
                          void *data)
{
    const strip *s = data;
    double step = MIN(height * 0.45, (double)(width - height) / MAX(1, s->taken - 1));
    for (int i = s->taken - 1; i >= 0; i--)
        artwork_token(cr, palette_colours(s->palette), (piece){ dama_opponent(s->side), false },
                      (point){ width - height / 2.0 - i * step, height / 2.0 }, height);
}

strip *strip_new(AdwBin *holder, const palette *colours)
{
    g_autoptr(GtkBuilder) builder = ui_load("strip");
    strip *s = ui_attach(holder, sizeof *s);
    *s = (strip){
        .palette = colours,
        .root = ui_get(builder, "root"),
        .token = ui_get(builder, "token"),
        .marker = ui_get(builder, "marker"),
        .captives = ui_get(builder, "captives"),
        .count = ui_get(builder, "count"),
        .clock = ui_get(builder, "clock"),
        .name = ui_get(builder, "name"),
        .player = ui_get(builder, "player"),
    };
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(s->token), draw_token, s, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(s->captives), draw_captives, s, NULL);
    palette_watch(s->token);
    palette_watch(s->captives);
    adw_bin_set_child(holder, s->root);
    return s;
}

static dama_text player_of(const controller *c, dama_side side)
{
    const choices *chosen = controller_choices(c);
    if (controller_is_computer(c, side))
        return text_of(_("Computer, %s"), ui_level_title(chosen->level).text);
    if (chosen->against_friend || side != chosen->side)
        return controller_player_name(c, side);
    return text_of("%s", _("You"));
}

static void show_captures(strip *s, int taken)
{
    s->taken = taken;
    gtk_label_set_text(GTK_LABEL(s->count), taken ? text_of("%d", taken).text : "");
    ui_name(s->count, text_of(PLURAL("%d piece taken", "%d pieces taken", taken), taken).text);
    gtk_widget_queue_draw(s->captives);
}

static void show_clock(const strip *s, const controller *c)
{
    gtk_widget_set_visible(s->clock, controller_choices(c)->time.seconds > 0);
    gtk_label_set_text(GTK_LABEL(s->clock), words_for_clock(c, s->side).text);
    ui_set_class(s->clock, "error", controller_time_left(c, s->side) <= SHORT_OF_TIME);
}

void strip_show(strip *s, const controller *c, dama_side side)
{
    const dama_game *game = controller_game(c);
    bool to_move = dama_game_outcome(game).result == DAMA_ONGOING &&
                   dama_game_turn(game)->position.turn == side;

    s->side = side;
    gtk_widget_queue_draw(s->token);
    gtk_label_set_text(s->name, words_for_side(side));
    ui_set_text(s->player, player_of(c, side).text);
    ui_set_class(s->root, "to-move", to_move);
    gtk_widget_set_visible(s->marker, to_move);
    show_captures(s, controller_taken(c, side));
    show_clock(s, c);
}
