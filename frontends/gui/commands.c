#include "commands.h"

#include "clipboard.h"
#include "dialogs.h"
#include "files.h"
#include "pages/pages.h"

#include "controller/study.h"
#include "shared/text/i18n.h"
#include "shared/text/words.h"

#include "support/array.h"
#include "support/names.h"
#include "support/nearest.h"

enum {
    ANALYSIS_SECONDS = 10 /* for each position, after which the window is idle again */
};

static void toggle_analysis(window *w)
{
    controller *c = window_controller(w);
    if (controller_analysis(c))
        controller_stop_analysing(c);
    else
        controller_analyse(c, ANALYSIS_SECONDS);
}

static void toggle_review(window *w)
{
    controller *c = window_controller(w);
    dama_error err = { "" };
    if (controller_review(c) || controller_review_progress(c) >= 0)
        controller_end_review(c);
    else if (!controller_start_review(c, &err))
        window_warn(w, err.message);
}

static void list_moves(window *w)
{
    const dama_turn *turn = dama_game_turn(controller_game(window_controller(w)));
    if (controller_may_move(window_controller(w), NULL))
        window_say(w, words_for_moves(turn, &turn->legal).text);
}

static void focus_board(window *w)
{
    game_view_focus_board(window_game_view(w));
}

static void open_levels(window *w)
{
    game_view_open_levels(window_game_view(w));
}

static void flip(window *w)
{
    game_view_flip(window_game_view(w));
}

static void toggle_coordinates(window *w)
{
    game_view *view = window_game_view(w);
    game_view_set_coordinates(view, !game_view_blank(view).coordinates);
}

static void reload(window *w)
{
    dama_error err = { "" };
    if (!controller_act(window_controller(w), ACTION_RELOAD, "", &err))
        window_complain(w, err.message);
    window_refresh(w);
    focus_board(w); /* whose squares are new */
}

static void quit(window *w)
{
    gtk_window_close(window_toplevel(w));
}

/* An action that is not here is the controller's. */
static const struct {
    void (*run)(window *w);
    const char *description; /* if the terminal's would mislead */
    void (*file)(files *f);  /* in place of `run` */
} commands[ACTIONS + 1] = {
    [ACTION_RELOAD] = { reload },
    [ACTION_NEW] = { page_open_new_game, N_("Start a new game") },
    [ACTION_TRY] = { NULL, N_("Try a variation") },
    [ACTION_FOLLOW] = { NULL, N_("Follow a variation that the file gives") },
    [ACTION_LEVEL] = { open_levels, N_("Choose the level") },
    [ACTION_FEN] = { clipboard_copy_position, N_("Copy the position as a FEN") },
    [ACTION_ANALYSE] = { toggle_analysis, N_("Show or hide the analysis") },
    [ACTION_REVIEW] = { toggle_review },
    [ACTION_SAVE] = { NULL, N_("Save the game, and any review"), files_save },
    [ACTION_SAVE_AS] = { .file = files_save_as },
    [ACTION_OPEN] = { .file = files_open },
    [ACTION_GAMES] = { .file = files_list_kept },
    [ACTION_RESUME] = { .file = files_resume },
    [ACTION_MOVES] = { list_moves },
    [ACTION_BOARD] = { focus_board, N_("Move the focus to the board") },
    [ACTION_FLIP] = { flip },
    [ACTION_HISTORY] = { clipboard_copy_moves, N_("Copy the moves played") },
    [ACTION_RULES] = { page_open_rules },
    [ACTION_COORDINATES] = { toggle_coordinates },
    [ACTION_EDIT] = { page_open_editor },
    [ACTION_PASTE] = { clipboard_paste_position },
    [ACTION_HELP] = { page_open_shortcuts, N_("List the shortcuts") },
    [ACTION_QUIT] = { quit, N_("Quit") },
};

const char *commands_describe(const dama_binding *binding)
{
    const char *description = commands[binding_action(binding)].description;
    return description && !*binding->help ? _(description) : binding_help(binding);
}

static void on_named(GSimpleAction *source, G_GNUC_UNUSED GVariant *parameter, void *w)
{
    action which = (action)index_of(g_action_get_name(G_ACTION(source)), action_names());
    dama_error err = { "" };
    bool done = true;
    if (commands[which].run)
        commands[which].run(w);
    else if (commands[which].file)
        commands[which].file(window_files(w));
    else
        done = controller_act(window_controller(w), which, "", &err);
    game_view_refuse(window_game_view(w), done ? NULL : err.message);
    window_refresh(w);
}

static void on_call(G_GNUC_UNUSED GSimpleAction *source, GVariant *index, void *w)
{
    controller *c = window_controller(w);
    const dama_binding *binding =
        dama_setup_binding_at(controller_setup(c), g_variant_get_uint64(index));
    if (binding && !binding->action)
        controller_call(c, binding, "");
    window_refresh(w);
}

static void on_seek(G_GNUC_UNUSED GSimpleAction *source, GVariant *ply, void *w)
{
    controller_seek(window_controller(w), g_variant_get_uint64(ply), NULL);
    window_refresh(w);
}

static void on_try_line(G_GNUC_UNUSED GSimpleAction *source, GVariant *index, void *w)
{
    const analysis *found = controller_analysis(window_controller(w));
    if (!found || g_variant_get_uint64(index) >= found->count)
        return;
    const dama_line *line = &found->lines[g_variant_get_uint64(index)];
    controller_try(window_controller(w), line->moves, (size_t)line->length, NULL);
    window_refresh(w);
}

static void on_follow_line(G_GNUC_UNUSED GSimpleAction *source, GVariant *index, void *w)
{
    controller_follow(window_controller(w), g_variant_get_uint64(index), NULL);
    window_refresh(w);
}

static void on_variant(G_GNUC_UNUSED GSimpleAction *source, GVariant *name, void *w)
{
    const controller *c = window_controller(w);
    choices next = controller_next_game(c);
    if (choices_set_variant(&next, controller_setup(c), g_variant_get_string(name, NULL), NULL) &&
        next.variant != controller_choices(c)->variant)
        window_start(w, &next);
}

static void on_level(G_GNUC_UNUSED GSimpleAction *source, GVariant *name, void *w)
{
    controller *c = window_controller(w);
    const dama_level *level = dama_setup_level(controller_setup(c), controller_choices(c)->variant,
                                               g_variant_get_string(name, NULL), NULL);
    if (level)
        controller_set_level(c, level);
    window_refresh(w);
}

static void on_opponent(G_GNUC_UNUSED GSimpleAction *source, GVariant *name, void *w)
{
    controller_set_opponent(window_controller(w),
                            index_of(g_variant_get_string(name, NULL), opponent_names) == 1);
    window_refresh(w);
}

static void on_rematch(G_GNUC_UNUSED GSimpleAction *source, G_GNUC_UNUSED GVariant *parameter,
                       void *w)
{
    choices next = controller_next_game(window_controller(w));
    window_start(w, &next);
}

static void on_about(G_GNUC_UNUSED GSimpleAction *source, G_GNUC_UNUSED GVariant *parameter,
                     void *w)
{
    dialog_about(window_toplevel(w));
}

GSimpleActionGroup *commands_new(window *w)
{
    static const GActionEntry others[] = {
        { "call", on_call, "t" },
        { "seek", on_seek, "t", "uint64 0" },
        { "try-line", on_try_line, "t" },
        { "follow-line", on_follow_line, "t" },
        { "choose-variant", on_variant, "s", "''" },
        { "choose-level", on_level, "s", "''" },
        { "choose-opponent", on_opponent, "s", "''" },
        { "rematch", on_rematch },
        { "about", on_about },
    };
    GSimpleActionGroup *group = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(group), others, COUNT_OF(others), w);
    for (action which = 0; which < ACTIONS; which++) {
        bool toggles = which == ACTION_COORDINATES || which == ACTION_ANALYSE;
        GActionEntry named = { action_names()[which], on_named, .state = toggles ? "false" : NULL };
        g_action_map_add_action_entries(G_ACTION_MAP(group), &named, 1, w);
    }
    return group;
}

static GSimpleAction *find(GSimpleActionGroup *group, const char *name)
{
    return G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(group), name));
}

static void show_choice(GSimpleAction *chooser, const controller *c, dama_preference which)
{
    g_simple_action_set_state(chooser,
                              g_variant_new_string(choices_name(controller_choices(c), which)));
}

static void show_toggle(GSimpleActionGroup *group, action which, bool on)
{
    g_simple_action_set_state(find(group, action_names()[which]), g_variant_new_boolean(on));
}

static bool is_possible(const window *w, action which)
{
    bool needs_files = commands[which].file || which == ACTION_RELOAD;
    return controller_can(window_controller(w), which) &&
           !(needs_files && files_are_busy(window_files(w)));
}

void commands_refresh(GSimpleActionGroup *group, const window *w, bool in_view)
{
    const controller *c = window_controller(w);
    for (action which = 0; which < ACTIONS; which++)
        g_simple_action_set_enabled(find(group, action_names()[which]),
                                    which == ACTION_QUIT || (in_view && is_possible(w, which)));
    g_simple_action_set_enabled(find(group, "call"), in_view);

    show_choice(find(group, "choose-variant"), c, DAMA_DEFAULT_VARIANT);
    show_choice(find(group, "choose-level"), c, DAMA_DEFAULT_LEVEL);
    show_choice(find(group, "choose-opponent"), c, DAMA_DEFAULT_OPPONENT);
    g_simple_action_set_state(find(group, "seek"),
                              g_variant_new_uint64(dama_game_ply(controller_game(c))));
    show_toggle(group, ACTION_COORDINATES, game_view_blank(window_game_view(w)).coordinates);
    show_toggle(group, ACTION_ANALYSE, controller_analysis(c) != NULL);
}
