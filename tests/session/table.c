#include "table.h"

#include "shared/text/movetext.h"

static table the_table;

static void show(void *context, const event *e)
{
    table *t = context;
    t->seen[e->kind]++;
    t->last[e->kind] = text_of("%s", e->text);
    if (e->kind == EVENT_MESSAGE)
        text_add(&t->messages, "%s;", e->text);
}

static void wake(void *context)
{
    sem_post(&((table *)context)->woken);
}

static double now(void *context)
{
    return ((const table *)context)->now;
}

void table_write_script(table *t, const char *script)
{
    dama_text text = text_of("dama.level('endless', { base = 'master', time = 3600 }) "
                             "dama.level('quick', { base = 'hint', nodes = 5000 }) "
                             "dama.defaults({ level = 'easy', hint_level = 'quick' }) %s",
                             script ? script : "");
    t->script = scratch_file("table.lua", text.text);
}

table *table_open(const char *words, const char *fen, const char *script)
{
    table *t = &the_table;
    choices chosen;
    table_close();
    table_write_script(t, script);
    sem_init(&t->woken, 0, 0);
    t->configs[0] = t->script.text;
    t->launch.setup_options = (dama_setup_options){ .configs = t->configs };
    t->launch.setup = dama_setup_load(&t->launch.setup_options, &t->err);
    cr_assert(t->launch.setup &&
                  choices_from_options(&chosen, t->launch.setup, &(options){ 0 }, &t->err) &&
                  choices_from_words(&chosen, t->launch.setup, words, &t->err),
              "%s", t->err.message);

    chosen.seed = 1;
    chosen.start = position_of(chosen.variant, fen);
    t->c = controller_new(&t->launch, (controller_view){ t, show, wake, now });
    cr_assert(t->c && controller_start(t->c, &chosen, &t->err));
    return t;
}

void table_close(void)
{
    table *t = &the_table;
    if (!t->c)
        return;
    controller_free(t->c);
    dama_setup_free(t->launch.setup);
    sem_destroy(&t->woken);
    *t = (table){ 0 };
}

void table_settle(table *t)
{
    while (controller_is_busy(t->c)) {
        sem_wait(&t->woken);
        controller_poll(t->c);
    }
}

void table_play(table *t, const char *moves)
{
    while (*(moves += strspn(moves, " "))) {
        int length = (int)strcspn(moves, " ");
        dama_text text = text_of("%.*s", length, moves);
        dama_move move = move_of(dama_game_turn(controller_game(t->c)), text.text);
        cr_assert(controller_play(t->c, &move, NULL, &t->err), "%s: %s", text.text, t->err.message);
        moves += length;
    }
}

bool table_act(table *t, action which)
{
    return controller_act(t->c, which, "", &t->err);
}

void table_call(table *t, const char *key, const char *arguments)
{
    const dama_binding *binding = dama_setup_binding(t->launch.setup, "cli", key);
    cr_assert_not_null(binding, "nothing is bound to %s", key);
    controller_call(t->c, binding, arguments);
}

size_t table_ply(const table *t)
{
    return dama_game_ply(controller_game(t->c));
}

dama_outcome table_outcome(const table *t)
{
    return dama_game_outcome(controller_game(t->c));
}

dama_text table_moves(const table *t)
{
    char *moves = record_write(controller_game(t->c));
    dama_text text = text_of("%s", moves);
    free(moves);
    return text;
}

dama_text table_fen(const table *t)
{
    return fen_of(controller_game(t->c));
}

int cell_named(const dama_variant *variant, const char *name)
{
    int cell = dama_square_read(variant->topology, &name, NULL);
    cr_assert_neq(cell, DAMA_NO_CELL, "there is no square %s", name);
    return cell;
}
