#include "learning.h"

#include "eval/network/network.h"
#include "training/selfplay.h"

#include <errno.h>
#include <sys/stat.h>

bool task_with_learner(const task *t, bool (*work)(const task *t, const learner *who))
{
    const dama_variant *variant = task_variant(t);
    const char *name = option_text(t->options, "level"), *from = option_text(t->options, "from");
    learner who = { 0 };
    if (!variant || !task_level(t, variant, name ? name : "selfplay", &who.level))
        return false;
    if (who.level.random)
        return dama_fail(t->err, "level '%s' does not search, so it has no scores to learn from",
                         who.level.name);
    if (!variant_identify(&who.rules, variant, t->err) ||
        (from && !(who.network = dama_network_load(from, variant, t->err))))
        return false;

    who.level.tablebase = NULL; /* or the games would depend on what this machine has built */
    if (who.network)
        level_adopt(&who.level, who.network);
    bool done = work(t, &who);
    dama_network_free(who.network);
    return done;
}

bool check_width(const options *o, dama_error *err)
{
    size_t width = option_number(o, "width", CHUNK);
    return is_width(width) ||
           dama_fail(err, "--width takes a multiple of %d, not %zu", CHUNK, width);
}

/* `--output *.games` would otherwise cost the first of them. */
bool check_output(const char *path, const learner *who, dama_error *err)
{
    uint8_t bytes[HEADER_SIZE];
    struct stat status;
    if (!*path)
        return dama_fail(err, "--output takes a path");
    if (stat(path, &status) != 0)
        return errno == ENOENT || dama_fail(err, "%s: %s", path, strerror(errno));
    if (!S_ISREG(status.st_mode))
        return dama_fail(err, "%s: it is not a regular file", path);
    if (status.st_size == 0)
        return true;

    FILE *file = fopen(path, "rb");
    size_t size = file ? fread(bytes, 1, sizeof bytes, file) : 0;
    if (file)
        fclose(file);
    dama_error why;
    return header_check(bytes, size, WEIGHTS_FILE, &who->rules, path, &why) ||
           dama_fail(err, "%s; remove it, or choose another --output", why.message);
}
