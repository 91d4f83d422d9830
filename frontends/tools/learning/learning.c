#include "learning.h"

#include <errno.h>
#include <unistd.h>

bool task_with_learner(const task *t, bool (*work)(const task *t, learner *who))
{
    const dama_variant *variant = t->variant;
    const char *name = option_text(t->options, "level"), *from = option_text(t->options, "from");
    learner who = { t, .started = clock_now() };
    if (!task_level(t, variant, name ? name : "selfplay", &who.level))
        return false;
    if (who.level.random)
        return dama_fail(t->err, "level '%s' does not search, so it has no scores to learn from",
                         who.level.name);
    if (!variant_identify(&who.rules, variant, t->err) ||
        (from && !(who.network = dama_network_load(from, variant, t->err))))
        return false;

    who.level.chooser = NULL; /* the scores must be those of the best moves */
    if (who.network)
        level_adopt(&who.level, who.network);
    interrupt_hold(true);
    bool done = work(t, &who);
    progress_clear(&who.line);
    print_table_notes(who.level.tablebase);
    dama_network_free(who.network);
    return done;
}

selfplay_plan games_of(const learner *who, int jobs)
{
    const options *o = who->task->options;
    dama_rule_set rule_set = (dama_rule_set)option_number(o, "rules", DAMA_TOURNAMENT);
    dama_tablebase_prepare(who->level.tablebase, rule_set, NULL, NULL);
    print_table_notes(who->level.tablebase);
    return (selfplay_plan){ &who->rules, rule_set, &who->level, .seed = options_seed(o),
                            .jobs = (int)option_number(o, "jobs", (uint64_t)jobs) };
}

double seconds_to_go(learner *who, size_t steps_left)
{
    return (clock_now() - who->started) * (double)steps_left / (double)++who->steps;
}

bool check_width(const options *o, dama_error *err)
{
    size_t width = option_number(o, "width", CHUNK);
    return is_width(width) ||
           dama_fail(err, "--width takes a multiple of %d, not %zu", CHUNK, width);
}

/* `--output *.games` would otherwise cost the first of them. */
bool check_output(const char *path, const learner *who, bool *replaces, dama_error *err)
{
    size_t size = 0;
    dama_error why;
    if (!*path)
        return dama_fail(err, "--output takes a path");
    if (access(path, F_OK) != 0 && errno == ENOENT)
        return true;
    FILE *file = file_open(path, false, &size, err);
    if (!file)
        return false;
    bool fits = !size || header_read(file, WEIGHTS_FILE, &who->rules, path, &why);
    fclose(file);
    if (replaces)
        *replaces = size > 0;
    return fits || dama_fail(err, "%s; remove it, or choose another --output", why.message);
}
