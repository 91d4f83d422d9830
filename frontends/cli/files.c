/* Saving, opening and resuming. */
#include "session.h"

#include "shared/text/i18n.h"
#include "shared/text/movetext.h"

#include "support/text.h"

#include <stdlib.h>
#include <unistd.h>

dama_text with_home(const char *path)
{
    const char *home = getenv("HOME");
    return home && strncmp(path, "~/", 2) == 0 ? text_of("%s%s", home, path + 1)
                                               : text_of("%s", path);
}

/* As a shell would take it, and with the suffix if it has none and names nothing as it is. */
static dama_text path_of(const char *typed)
{
    size_t length = strlen(typed);
    bool quoted = length > 1 && strchr("'\"", *typed) && typed[length - 1] == *typed;
    dama_text path = with_home(text_of("%.*s", (int)length - 2 * quoted, typed + quoted).text);

    const char *slash = strrchr(path.text, '/'), *name = slash ? slash + 1 : path.text;
    if (*name && !strchr(name, '.') && access(path.text, F_OK) != 0)
        text_add(&path, PDN_SUFFIX);
    return path;
}

static bool ask_for_a_name(const session *s, action which, dama_error *err)
{
    return dama_fail(err, _("name a file, as in '%s game.pdn'"), command_for(s, which));
}

bool command_save(session *s, const char *arguments, dama_error *err)
{
    saving job;
    dama_text path =
        *arguments ? path_of(arguments) : text_of("%s", controller_file(s->controller));
    if (!path.text[0])
        return ask_for_a_name(s, ACTION_SAVE, err);
    if (!controller_begin_saving(s->controller, path.text, &job, err))
        return false;
    bool written = saving_write(&job, err);
    controller_end_saving(s->controller, &job, written);
    return written;
}

bool command_save_as(session *s, const char *arguments, dama_error *err)
{
    return *arguments ? command_save(s, arguments, err) : ask_for_a_name(s, ACTION_SAVE_AS, err);
}

/* Succeeds with nothing found if the player picks nothing. */
static bool choose_from_file(session *s, const char *path, const pdn_options *reading,
                             found_game *found, dama_error *err)
{
    catalogue games;
    bool read = catalogue_of_file(&games, path, reading, err);
    if (read && games.listing.count == 1)
        read = catalogue_find(&games, 0, found, err);
    else if (read)
        pick_game(s, &games, found);
    catalogue_free(&games);
    return read;
}

static bool open_found(session *s, bool succeeded, found_game *found, dama_error *err)
{
    choices usual = controller_next_game(s->controller);
    if (succeeded && found->record) {
        warn_of_any_loss(s);
        succeeded = controller_open(s->controller, found, &usual, NULL, err);
    }
    found_game_free(found);
    return succeeded;
}

bool command_open(session *s, const char *arguments, dama_error *err)
{
    found_game found = { 0 };
    pdn_options reading = { controller_setup(s->controller) };
    if (!*arguments)
        return ask_for_a_name(s, ACTION_OPEN, err);
    return open_found(s, choose_from_file(s, path_of(arguments).text, &reading, &found, err),
                      &found, err);
}

bool command_games(session *s, const char *arguments, dama_error *err)
{
    (void)arguments;
    catalogue games;
    found_game found = { 0 };
    bool listed = catalogue_of_shelf(&games, controller_setup(s->controller), err);
    if (listed)
        pick_game(s, &games, &found);
    catalogue_free(&games);
    return open_found(s, listed, &found, err);
}

bool command_resume(session *s, const char *arguments, dama_error *err)
{
    (void)arguments;
    found_game found;
    pdn_options reading = { controller_setup(s->controller) };
    return open_found(s, find_unfinished(&found, &reading, err), &found, err);
}

static bool find_first_game(session *s, const launch *l, found_game *found, dama_error *err)
{
    const flag_value *number = &l->options->flags[FLAG_GAME];
    pdn_options reading;
    if (!reading_from_options(&reading, l, err))
        return false;
    if (l->options->flags[FLAG_RESUME].given)
        return find_unfinished(found, &reading, err);
    if (l->file && number->given)
        return find_in_file(found, l->file, (size_t)number->number, &reading, err);
    return !l->file || choose_from_file(s, l->file, &reading, found, err);
}

static bool start_afresh(session *s, const launch *l, const choices *chosen, dama_error *err)
{
    if (!controller_start(s->controller, chosen, err))
        return false;
    if (s->is_interactive && !l->options->flags[FLAG_FEN].given)
        s->resumable = describe_resumable(l->setup);
    return true;
}

bool begin_first_game(session *s, const launch *l, dama_error *err)
{
    choices chosen;
    found_game found = { 0 };
    bool begun = choices_from_options(&chosen, l->setup, l->options, err) &&
                 find_first_game(s, l, &found, err);
    if (begun && found.record)
        begun = controller_open(s->controller, &found, &chosen, l->options, err);
    else if (begun && !s->quit)
        begun = start_afresh(s, l, &chosen, err);
    found_game_free(&found);
    return begun;
}

void warn_of_any_loss(session *s)
{
    if (!controller_would_lose(s->controller))
        return;

    show_error(_("this game could not be saved, so here it is to copy:"));
    char *text = controller_pdn(s->controller);
    if (text) {
        fputs(text, stderr);
    } else { /* the moves alone take no memory */
        record_print(stderr, controller_reviewed_game(s->controller));
        fputc('\n', stderr);
    }
    free(text);
}
