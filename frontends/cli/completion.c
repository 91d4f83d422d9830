/* What Tab offers, which depends on the command that the line starts with. */
#include "session.h"

#include "support/ascii.h"
#include "support/names.h"
#include "support/text.h"

#include <dama/private/turn.h>

#include <glob.h>

static void offer_commands(const session *s, completions *found)
{
    const dama_binding *binding = NULL;
    for (size_t i = 0; (binding = next_command(s, &i));)
        completions_offer(found, binding->key);
}

static void offer_moves(const controller *c, completions *found)
{
    const dama_turn *turn = dama_game_turn(controller_game(c));
    for (size_t i = 0; controller_may_move(c, NULL) && i < turn->legal.count; i++)
        completions_offer(found, dama_move_write(turn, &turn->legal.moves[i]).text);
}

static void offer_levels(const controller *c, completions *found)
{
    const dama_level *level = NULL;
    for (size_t i = 0; (level = choices_level_at(controller_choices(c), controller_setup(c), i));
         i++)
        completions_offer(found, level->name);
}

static void offer_variants(const controller *c, completions *found)
{
    const dama_variant *variant = NULL;
    for (size_t i = 0; (variant = dama_setup_variant_at(controller_setup(c), i)); i++)
        completions_offer(found, variant->name);
}

static void offer_choices(const controller *c, completions *found)
{
    for (int i = 0; i < 2; i++) {
        completions_offer(found, side_names[i]);
        completions_offer(found, opponent_names[i]);
        completions_offer(found, rule_set_names[i]);
    }
    offer_levels(c, found);
    offer_variants(c, found);
}

/* Games and folders. */
static void offer_files(completions *found)
{
    dama_text start = with_home(found->typed.text);
    size_t length = strlen(start.text);
    glob_t paths;
    if (glob(text_of("%s*", start.text).text, GLOB_MARK, NULL, &paths) != 0)
        return;
    for (size_t i = 0; i < paths.gl_pathc; i++) {
        const char *path = paths.gl_pathv[i], *dot = strrchr(path, '.');
        bool fits = path[strlen(path) - 1] == '/' || (dot && ascii_equal(dot, PDN_SUFFIX));
        if (fits && strncmp(path, start.text, length) == 0)
            completions_offer(found, text_of("%s%s", found->typed.text, path + length).text);
    }
    globfree(&paths);
}

void list_completions(void *context, completions *found)
{
    const session *s = context;
    const controller *c = s->controller;
    if (!controller_game(c)) /* one is still being picked */
        return;

    const dama_binding *binding = command_in(s, found->before.text);
    action which = binding ? binding_action(binding) : ACTIONS;
    if (!found->before.text[0]) {
        offer_moves(c, found);
        offer_commands(s, found);
    } else if (which == ACTION_NEW) {
        offer_choices(c, found);
    } else if (which == ACTION_LEVEL) {
        offer_levels(c, found);
    } else if (which == ACTION_RULES) {
        offer_variants(c, found);
    } else if (which == ACTION_OPEN || which == ACTION_SAVE || which == ACTION_SAVE_AS) {
        offer_files(found);
    }
}
