#include "files.h"

#include "alarm.h"
#include "dialogs.h"
#include "leaving.h"
#include "pages/pages.h"

#include "controller/background.h"
#include "shared/text/i18n.h"

#include "support/text.h"

typedef bool errand(files *f);

struct files {
    window *window;
    background thread;
    GSource *alarm;
    errand *run;            /* on the thread, */
    void (*then)(files *f); /* and this on the main loop */
    bool succeeded;
    dama_error err;

    pdn_options reading;
    const options *flags; /* while what the command line names is being opened */
    dama_text path;
    size_t number;
    catalogue games;
    found_game found;
    saving saving;
};

static void work(void *context)
{
    files *f = context;
    f->succeeded = f->run(f);
}

static bool is_stopped(void *context)
{
    const files *f = context;
    return f->thread.stop;
}

static void wake(void *context)
{
    alarm_set(((files *)context)->alarm, 0);
}

static void finish(void *context)
{
    files *f = context;
    background_finish(&f->thread);
    if (!f->succeeded)
        window_warn(f->window, f->err.message);
    f->then(f);
    window_refresh(f->window);
}

static void go(files *f, errand *run, void (*then)(files *f))
{
    f->run = run;
    f->then = then;
    f->reading.interrupted = is_stopped;
    f->reading.context = f;
    f->succeeded = dama_fail(&f->err, "out of memory");
    window_dismiss_warning(f->window);
    if (!background_start(&f->thread, work, f))
        wake(f);
    window_refresh(f->window);
}

files *files_new(window *w)
{
    files *f = g_new0(files, 1);
    f->window = w;
    f->thread = (background){ wake, f };
    f->alarm = alarm_new(finish, f);
    return f;
}

void files_free(files *f)
{
    background_cancel(&f->thread);
    if (f->saving.record && !f->succeeded)
        g_printerr("dama: %s\n", f->err.message);
    pdn_record_free(f->saving.record);
    found_game_free(&f->found);
    catalogue_free(&f->games);
    alarm_free(f->alarm);
    g_free(f);
}

bool files_are_busy(const files *f)
{
    return f->thread.busy;
}

static void open_found(void *context)
{
    files *f = context;
    controller *c = window_controller(f->window);
    choices usual = controller_next_game(c);
    if (f->flags)
        usual.seed = controller_choices(c)->seed;
    if (!controller_open(c, &f->found, &usual, f->flags, &f->err))
        window_warn(f->window, f->err.message);
    found_game_free(&f->found);
    catalogue_free(&f->games);
    window_show_game(f->window);
}

/* There is a game, or else a list of them. */
static void show_what_was_read(files *f)
{
    if (!f->succeeded)
        found_game_free(&f->found);
    else if (f->found.record)
        leave_game(f->window, open_found, f);
    else
        page_open_games(f->window, &f->games);
}

static bool read_file(files *f)
{
    if (f->number)
        return find_in_file(&f->found, f->path.text, f->number, &f->reading, &f->err);
    return catalogue_of_file(&f->games, f->path.text, &f->reading, &f->err) &&
           (f->games.listing.count > 1 || catalogue_find(&f->games, 0, &f->found, &f->err));
}

static bool read_shelf(files *f)
{
    return catalogue_of_shelf(&f->games, f->reading.setup, &f->err);
}

static bool read_unfinished(files *f)
{
    return find_unfinished(&f->found, &f->reading, &f->err);
}

static bool read_picked(files *f)
{
    return catalogue_find(&f->games, f->number - 1, &f->found, &f->err);
}

static void read_afresh(files *f, errand *run, const char *path)
{
    if (files_are_busy(f))
        return;
    window_show_game(f->window); /* in case a page is showing the old list */
    catalogue_free(&f->games);
    found_game_free(&f->found);
    f->reading = (pdn_options){ controller_setup(window_controller(f->window)) };
    f->flags = NULL;
    f->path = text_of("%s", path);
    f->number = 0;
    go(f, run, show_what_was_read);
}

bool files_begin(files *f, const launch *l, dama_error *err)
{
    if (!l->file && !l->options->flags[FLAG_RESUME].given)
        return true;
    if (!reading_from_options(&f->reading, l, err))
        return false;
    f->flags = l->options;
    f->path = text_of("%s", l->file ? l->file : "");
    f->number = (size_t)option_number(l->options, FLAG_GAME, 0);
    go(f, l->file ? read_file : read_unfinished, show_what_was_read);
    return true;
}

static void open_path(void *f, const char *path)
{
    read_afresh(f, read_file, path);
}

void files_open(files *f)
{
    dialog_choose_file(window_toplevel(f->window), NULL, open_path, f);
}

void files_list_kept(files *f)
{
    read_afresh(f, read_shelf, "");
}

void files_resume(files *f)
{
    read_afresh(f, read_unfinished, "");
}

static void show_picked(files *f)
{
    if (!f->succeeded)
        window_show_game(f->window); /* where the reason is */
    show_what_was_read(f);
}

void files_pick(files *f, size_t index)
{
    if (files_are_busy(f))
        return;
    found_game_free(&f->found);
    f->number = index + 1;
    go(f, read_picked, show_picked);
}

static bool write_game(files *f)
{
    return saving_write(&f->saving, &f->err);
}

static void end_saving(files *f)
{
    controller_end_saving(window_controller(f->window), &f->saving, f->succeeded);
}

static void save_at(void *context, const char *path)
{
    files *f = context;
    dama_error err = { "" };
    if (files_are_busy(f))
        return;
    if (controller_begin_saving(window_controller(f->window), path, &f->saving, &err))
        go(f, write_game, end_saving);
    else
        window_warn(f->window, err.message);
}

void files_save_as(files *f)
{
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *name = g_date_time_format(now, "dama-%Y-%m-%d-%H%M.pdn");
    dialog_choose_file(window_toplevel(f->window), name, save_at, f);
}

void files_save(files *f)
{
    const char *path = controller_file(window_controller(f->window));
    if (*path)
        save_at(f, path);
    else
        files_save_as(f);
}
