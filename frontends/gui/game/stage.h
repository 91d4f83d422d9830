/* Lays out the game: a panel beside the board where there is room, and otherwise one column. */
#ifndef DAMA_GUI_STAGE_H
#define DAMA_GUI_STAGE_H

#include <gtk/gtk.h>

/* It takes exactly these children, in this order. One that is hidden takes no room. */
typedef enum stage_part {
    PART_OPPONENT,
    PART_FAR_STRIP,
    PART_BOARD,
    PART_NEAR_STRIP,
    PART_REVIEW,
    PART_ANALYSIS,
    PART_MOVE_TABLE, /* shown only in the panel */
    PART_COMMENT,
    PART_NOTICE,
    PART_MOVE_RIBBON, /* shown only in the column */
    PART_CONTROLS,
    PARTS
} stage_part;

G_DECLARE_FINAL_TYPE(GuiStage, gui_stage, GUI, STAGE, GtkWidget)

#endif
