#include "commands.h"

#include "common/dialogs.h"
#include "keys.h"
#include "pages/pages.h"

#include "native/language.h"

#define ANALYSIS_SECONDS "10" /* for each position, after which the window is idle again */

static GtkWidget *window_of(const commands *c)
{
    return ui_get(c->ui, "window");
}

static bool view_has(const commands *c, const char *key)
{
    return json_object_get(c->client->view, key) != NULL;
}

static void open_file(commands *c)
{
    dialog_choose_file(window_of(c), "open", "choose.open");
}

static void save(commands *c)
{
    if (view_has(c, "file"))
        client_act(c->client, "save", NULL);
    else
        page_open_save(c->pages);
}

static void toggle_notes(commands *c)
{
    ui_show(c->ui, "notes", !gtk_widget_get_visible(ui_get(c->ui, "notes")));
    commands_refresh(c);
}

static void write_comment(commands *c)
{
    if (!gtk_widget_get_visible(ui_get(c->ui, "notes")))
        toggle_notes(c);
    gtk_widget_grab_focus(ui_get(c->ui, "after"));
}

static void toggle_analysis(commands *c)
{
    client_act(c->client, "analyse", view_has(c, "analysis") ? "off" : ANALYSIS_SECONDS);
}

static void toggle_review(commands *c)
{
    client_act(c->client, "review", view_has(c, "review") ? "off" : NULL);
}

static void toggle_coordinates(commands *c)
{
    c->theme->coordinates = !c->theme->coordinates;
    theme_changed();
    commands_refresh(c);
}

static void toggle_sound(commands *c)
{
    c->theme->sound = !c->theme->sound;
    commands_refresh(c);
}

static void export_diagram(commands *c)
{
    dialog_choose_file(window_of(c), "diagram", "choose.diagram");
}

static void list_moves(commands *c)
{
    autojson *answer = client_ask(c->client, request_new("moves", NULL));
    if (field_size(answer, "moves"))
        messages_say(c->messages, field_text(answer, "text"));
}

static void focus_board(commands *c)
{
    gtk_widget_grab_focus(ui_get(c->ui, "board"));
}

static void open_levels(commands *c)
{
    GtkWidget *button = ui_get(c->ui, "level");
    if (gtk_widget_is_sensitive(button) && gtk_widget_get_mapped(button))
        gtk_menu_button_popup(GTK_MENU_BUTTON(button));
}

static void copy_position(commands *c)
{
    gdk_clipboard_set_text(gtk_widget_get_clipboard(window_of(c)),
                           field_text(c->client->view, "fen"));
    messages_say(c->messages, _("Position copied"));
}

static void copy_moves(commands *c)
{
    autojson *answer = client_ask(c->client, request_new("history", NULL));
    const char *moves = field_text(answer, "text");
    if (*moves)
        gdk_clipboard_set_text(gtk_widget_get_clipboard(window_of(c)), moves);
    messages_say(c->messages, *moves ? _("Moves copied") : _("No moves yet"));
}

static void copy_game(commands *c)
{
    autojson *answer = client_ask(c->client, request_new("pdn", NULL));
    gdk_clipboard_set_text(gtk_widget_get_clipboard(window_of(c)), field_text(answer, "text"));
    messages_say(c->messages, _("Game copied"));
}

/* A position opens in the editor, which asks who is to play it. */
static void on_text_read(GObject *clipboard, GAsyncResult *result, void *context)
{
    const commands *c = context;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    if (!text || !*text) {
        messages_say(c->messages, _("There is no text on the clipboard"));
        return;
    }
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    autojson *position =
        client_ask(c->client, json_pack("{ss ss}", "action", "position", "fen", valid));
    if (json_object_get(position, "error"))
        client_act(c->client, "paste", valid);
    else
        page_open_editor_on(c->pages, field_text(position, "fen"));
}

static void paste(commands *c)
{
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(window_of(c)), NULL, on_text_read, c);
}

static void about(commands *c)
{
    adw_show_about_window(GTK_WINDOW(window_of(c)), "application-name", "Dama", "application-icon",
                          "dama", "version", DAMA_VERSION, "developer-name",
                          _("Draughts in many variants"), "license-type", GTK_LICENSE_MIT_X11,
                          "translator-credits",
                          /* TRANSLATORS: say who or what made the translation. */
                          _("translator-credits"), NULL);
}

static const struct command {
    const char *name;
    void (*run)(commands *c);
    const char *needs;              /* an action of the session's that must be possible */
    void (*open)(const pages *all); /* in place of `run` */
} own[] = {
    { "new", .open = page_open_new_game },
    { "edit", .open = page_open_editor },
    { "progress", .open = page_open_progress },
    { "player", .open = page_open_progress },
    { "rules", .open = page_open_rules },
    { "help", .open = keys_open_page },
    { "open", open_file, "open" },
    { "save", save, "save" },
    { "save-as", NULL, "save", page_open_save },
    { "details", NULL, "tag", page_open_details },
    { "annotate", toggle_notes, "reword" },
    { "comment", write_comment, "reword" },
    { "analyse", toggle_analysis },
    { "review", toggle_review, "review" },
    { "coordinates", toggle_coordinates },
    { "sound", toggle_sound },
    { "diagram", export_diagram },
    { "moves", list_moves },
    { "board", focus_board },
    { "level", open_levels },
    { "fen", copy_position },
    { "history", copy_moves },
    { "pdn", copy_game },
    { "paste", paste },
    { "about", about },
};

static const struct command *own_command(const char *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(own); i++)
        if (g_str_equal(own[i].name, name))
            return &own[i];
    return NULL;
}

static void on_named(GSimpleAction *action, G_GNUC_UNUSED GVariant *parameter, void *context)
{
    commands *c = context;
    const char *name = g_action_get_name(G_ACTION(action));
    const struct command *command = own_command(name);
    if (!command)
        client_act(c->client, name, NULL);
    else if (command->open)
        command->open(c->pages);
    else
        command->run(c);
}

static void on_call(G_GNUC_UNUSED GSimpleAction *action, GVariant *key, void *context)
{
    const commands *c = context;
    client_send(c->client, json_pack("{ss ss ss}", "action", "call", "frontend", FRONTEND_NAME,
                                     "key", g_variant_get_string(key, NULL)));
}

static void on_choice(GSimpleAction *action, GVariant *target, void *context)
{
    const commands *c = context;
    client_act(c->client, g_action_get_name(G_ACTION(action)), g_variant_get_string(target, NULL));
}

/* Where the game is over, or the computer is to move, it can only be tried. */
static void on_move(G_GNUC_UNUSED GSimpleAction *action, GVariant *target, void *context)
{
    const commands *c = context;
    client_act(c->client, field_is(c->client->view, "actions", "move") ? "move" : "try",
               g_variant_get_string(target, NULL));
}

static void on_variant(G_GNUC_UNUSED GSimpleAction *action, GVariant *target, void *context)
{
    const commands *c = context;
    const char *name = g_variant_get_string(target, NULL);
    if (!field_is(c->client->view, "variant", name))
        client_send(c->client, json_pack("{ss ss}", "action", "new", "variant", name));
}

static void on_theme(G_GNUC_UNUSED GSimpleAction *action, GVariant *name, void *context)
{
    commands *c = context;
    c->theme->name = g_intern_string(g_variant_get_string(name, NULL));
    theme_load(c->theme, c->client);
    commands_refresh(c);
}

/* Writes the text of the query that has the action's name. */
static void on_export(GSimpleAction *action, GVariant *uri, void *context)
{
    const commands *c = context;
    const char *query = g_action_get_name(G_ACTION(action));
    autojson *answer = client_ask(c->client, request_new(query, NULL));
    const char *text = field_text(answer, "text");
    g_autoptr(GFile) file = g_file_new_for_uri(g_variant_get_string(uri, NULL));
    g_autoptr(GError) error = NULL;
    if (g_file_replace_contents(file, text, strlen(text), NULL, false, G_FILE_CREATE_NONE, NULL,
                                NULL, &error))
        messages_say(c->messages,
                     g_str_equal(query, "diagram") ? _("Diagram saved") : _("Progress exported"));
    else
        messages_warn(c->messages, error->message);
}

static void on_language(G_GNUC_UNUSED GSimpleAction *action, GVariant *code, void *context)
{
    commands *c = context;
    c->language_changed = language_choose(g_variant_get_string(code, NULL), NULL);
}

static void list_languages(GtkBuilder *ui)
{
    for (const language *l = languages(); l->code; l++) {
        g_autofree char *action = g_strconcat("choose.language::", l->code, NULL);
        g_menu_append(ui_get(ui, l == languages() ? "languages" : "translations"), l->name, action);
    }
}

static void add_named(commands *c, const char *name)
{
    if (!g_action_group_has_action(G_ACTION_GROUP(c->named), name))
        g_action_map_add_action_entries(G_ACTION_MAP(c->named), &(GActionEntry){ name, on_named },
                                        1, c);
}

void commands_init(commands *c)
{
    static const GActionEntry named[] = {
        { "call", on_call, "s" },
        { "analyse", on_named, NULL, "false" },
        { "explore", on_named, NULL, "false" },
        { "annotate", on_named, NULL, "false" },
        { "coordinates", on_named, NULL, "false" },
        { "sound", on_named, NULL, "false" },
    };
    static const GActionEntry choices[] = {
        { "variant", on_variant, "s", "''" },
        { "level", on_choice, "s", "''" },
        { "opponent", on_choice, "s", "''" },
        { "side", on_choice, "s", "''" },
        { "goto", on_choice, "s", "''" },
        { "try", on_choice, "s" },
        { "follow", on_choice, "s" },
        { "open", on_choice, "s" },
        { "save", on_choice, "s" },
        { "diagram", on_export, "s" },
        { "export", on_export, "s" },
        { "move", on_move, "s" },
        { "visit", on_choice, "s" },
        { "browse", on_choice, "s" },
        { "explore", on_choice, "s", "''" },
        { "theme", on_theme, "s", "''" },
        { "language", on_language, "s", "''" },
    };
    g_autoptr(GSimpleActionGroup) win = c->named = g_simple_action_group_new();
    g_autoptr(GSimpleActionGroup) choose = c->choices = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(c->named), named, G_N_ELEMENTS(named), c);
    g_action_map_add_action_entries(G_ACTION_MAP(c->choices), choices, G_N_ELEMENTS(choices), c);
    for (size_t i = 0; i < G_N_ELEMENTS(own); i++)
        add_named(c, own[i].name);
    list_languages(c->ui);
    gtk_widget_insert_action_group(window_of(c), "win", G_ACTION_GROUP(win));
    gtk_widget_insert_action_group(window_of(c), "choose", G_ACTION_GROUP(choose));
}

static GSimpleAction *find(GSimpleActionGroup *group, const char *name)
{
    return G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(group), name));
}

static bool is_possible(const commands *c, const char *name)
{
    const char *needs = own_command(name) ? own_command(name)->needs : name;
    return g_str_equal(name, "quit") ||
           (!pages_cover_game(c->pages) && (!needs || field_is(c->client->view, "actions", needs)));
}

static void show_choice(const commands *c, const char *name, const char *chosen)
{
    g_simple_action_set_state(find(c->choices, name), g_variant_new_string(chosen));
}

static void show_states(const commands *c, const json_t *view)
{
    g_autofree char *node = g_strdup_printf("%d", field_int(view, "node"));
    show_choice(c, "goto", node);
    show_choice(c, "variant", field_text(view, "variant"));
    show_choice(c, "level", field_text(view, "level"));
    show_choice(c, "opponent", field_text(view, "opponent"));
    show_choice(c, "side",
                field_is(view, "opponent", "friend") ? "both" : field_text(view, "side"));
    g_simple_action_set_state(find(c->named, "analyse"),
                              g_variant_new_boolean(view_has(c, "analysis")));
    g_simple_action_set_state(
        find(c->named, "annotate"),
        g_variant_new_boolean(gtk_widget_get_visible(ui_get(c->ui, "notes"))));
    g_simple_action_set_state(find(c->named, "coordinates"),
                              g_variant_new_boolean(c->theme->coordinates));
    g_simple_action_set_state(find(c->named, "sound"), g_variant_new_boolean(c->theme->sound));
    g_simple_action_set_state(find(c->named, "explore"),
                              g_variant_new_boolean(view_has(c, "explorer")));
    show_choice(c, "explore", field_text(json_object_get(view, "explorer"), "source"));
    show_choice(c, "language", i18n_language());
    show_choice(c, "theme", c->theme->name);
}

/* An action of the session's is made when the view first names it. Until then GTK treats its
 * buttons and keys as disabled. */
void commands_refresh(commands *c)
{
    FOR_EACH(action, i, c->client->view, "actions")
        add_named(c, json_string_value(action));

    g_auto(GStrv) names = g_action_group_list_actions(G_ACTION_GROUP(c->named));
    for (char **name = names; *name; name++)
        g_simple_action_set_enabled(find(c->named, *name), is_possible(c, *name));
    show_states(c, c->client->view);
}
