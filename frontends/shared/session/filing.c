#include "filing.h"

#include "ladder.h"
#include "play.h"
#include "resume.h"
#include "searches.h"

#include "shared/pdn/read.h"
#include "shared/pdn/write.h"
#include "shared/text/i18n.h"
#include "shared/text/json.h"
#include "shared/text/words.h"

#include "support/memory.h"
#include "support/strbuf.h"

#include <string.h>

bool filing_is_idle(const session *s, dama_error *err)
{
    return !s->filing.running || dama_fail(err, "%s", _("a file is being read or written"));
}

static bool ask_host(session *s, file_request asked)
{
    s->filing =
        (filing){ true, asked.task, true, s->storage.changes, .number = asked.place.number };
    s->host.file(s->host.context, s->setup, &asked);
    return true;
}

/* The flags are for the file that they name, and no other. */
static list_request file_as_read(const session *s, const char *path, bool by_flags)
{
    const play_options *o = s->options;
    return (list_request){ GAMES_OF_FILE, path, by_flags ? o->encoding : NULL,
                           by_flags && o->variant ? dama_setup_variant(s->setup, o->variant, NULL)
                                                  : NULL };
}

static bool ask_for_game(session *s, file_task task, list_request file, game_place place)
{
    return ask_host(s, (file_request){ task, file.path, file.encoding, .place = place,
                                       .variant = file.variant });
}

static json_t *flags_of(const play_options *o)
{
    return json_pack("{so* so* so* so* so* so* so*}", "variant", text_value(o->variant), "rules",
                     text_value(o->rules), "level", text_value(o->level), "side",
                     text_value(o->side), "opponent", text_value(o->opponent), "odds",
                     text_value(o->odds), "fen", o->fen ? json_string_nocheck(o->fen) : NULL);
}

static void announce_setup_notes(session *s, const char *kind)
{
    for (size_t i = 0; dama_setup_note(s->setup, i); i++)
        announce(s, kind, dama_setup_note(s->setup, i));
}

bool filing_start(session *s, const request *r)
{
    const play_options *o = s->options;
    const json_t *remembered = json_object_get(r->fields, "remembered");
    autojson *flags = flags_of(o);
    choices first = { .seed = o->seed };
    /* The flags may name what a broken script would have defined. */
    if (!choices_first(&first, s->setup, flags, remembered, r->err) &&
        !(o->config_error && choices_first(&first, s->setup, NULL, remembered, r->err)))
        return false;

    if (o->player && !progress_set_player(&s->progress, o->player, r->err))
        return false;

    s->paced = field_flag(r->fields, "paced");
    s->storage.autosaves = o->resume || !json_is_false(json_object_get(r->fields, "autosave"));
    play_start(s, &first);
    if (o->config_error)
        field_set(announce(s, "error", o->config_error), "title",
                  text_value(_("The settings have an error, so the defaults are in use")));
    announce_setup_notes(s, "note");
    s->on_hold = o->file || o->resume;
    if (s->on_hold)
        return ask_for_game(s, o->file ? FILE_OPEN : FILE_RESUME, file_as_read(s, o->file, true),
                            (game_place){ o->game });
    if (s->storage.autosaves && !o->fen)
        s->resumable = s->host.resumable(s->host.context, s->setup);
    play_announce_start(s, false);
    return true;
}

static bool open_file(session *s, const request *r)
{
    if (!*r->argument)
        return dama_fail(r->err, "%s", _("name a file"));
    return ask_host(s, (file_request){ FILE_OPEN, r->argument });
}

void filing_open_listed(session *s, selection among, size_t number)
{
    const listed_game *game = &among.list->games.games[number - 1];
    if (game->autosave)
        ask_host(s, (file_request){ FILE_AUTOSAVE, game->autosave });
    else
        ask_for_game(s, FILE_PICK, file_as_read(s, s->library.path, s->library.by_flags),
                     game->place);
    s->filing.among = among;
}

static bool resume(session *s, UNUSED const request *r)
{
    return ask_host(s, (file_request){ FILE_RESUME });
}

static bool is_in_doubt(const session *s, dama_error *err)
{
    return (s->fits || dama_fail(err, "%s", _("this game's variant is not in doubt"))) &&
           filing_is_idle(s, err);
}

static bool settle_variant(session *s, const request *r)
{
    const dama_variant *variant = dama_setup_variant(s->setup, r->argument, r->err);
    if (variant != s->choices.variant)
        return variant &&
               ask_host(s, (file_request){ FILE_AGAIN, .place.number = s->library.current,
                                           .variant = variant });
    json_decref(s->fits);
    s->fits = NULL;
    return true;
}

static void obey_flags(session *s, choices *chosen)
{
    const play_options *o = s->options;
    if (o->opponent || o->level || o->side)
        chosen->opponent = s->choices.opponent;
    if (o->side)
        chosen->side = s->choices.side;
    if (o->seed_is_given)
        chosen->seed = o->seed;
    const dama_level *level =
        o->level ? dama_setup_level(s->setup, chosen->variant, o->level, NULL) : NULL;
    if (!level || (chosen->automatic && s->choices.automatic))
        return;
    choices_set_level(chosen, level);
    ladder_match_player(s, chosen);
}

static void note_doubt(session *s, const file_answer *answer)
{
    s->fits = answer->also_fit_count ? json_array() : NULL;
    for (size_t i = 0; s->fits && i <= answer->also_fit_count; i++)
        json_array_append_new(s->fits,
                              variant_view(i ? answer->also_fit[i - 1] : s->choices.variant));
}

/* A game that was saved in play goes on with its opponent and clocks. In any other, the player
 * moves for both sides. */
void filing_take_up(session *s, const file_answer *answer)
{
    game_tree *tree = answer->tree;
    choices usual = next_choices(s);
    choices_set_variant(&usual, s->setup, tree->variant->name, NULL);
    choices chosen = { usual.variant, usual.level, .side = tree->end->position.turn,
                       .opponent = SEAT_PERSON, .seed = usual.seed };
    resumption found = resume_read(tree, s->setup, &chosen);
    rated_game saved = { NULL, chosen.side, chosen.level->rating };
    if (s->on_hold)
        obey_flags(s, &chosen);

    bool kept = play_leaves_work(s);
    play_begin(s, tree, &chosen, !found.saved_in_play);
    cursor_go_live(&s->cursor, found.live);
    storage_begin(&s->storage, tree, answer->is_autosave, answer->path);
    s->usual = usual;
    s->clocks.spent = found.spent;
    /* A game in a file could be won over and over. */
    saved.player = answer->is_autosave && found.rated_for ? strf("%s", found.rated_for) : NULL;
    s->rated = saved;
    reviewing_restore(&s->reviewing, tree);
    note_doubt(s, answer);
    field_set(announce(s, "opened", NULL), "kept", true_or_none(kept));
    if (answer->remark)
        announce(s, "message", answer->remark);
    if (found.missing_level) {
        autofree char *text = strf(_("There is no level '%s' here, so the computer plays at %s."),
                                   found.missing_level, chosen.level->name);
        announce(s, "message", text);
    }
}

static void list_file(session *s, const char *path, bool by_flags)
{
    list_request asked = file_as_read(s, path, by_flags);
    library_load(&s->library, &s->host, s->setup, &asked);
    s->library.by_flags = by_flags;
}

static void note_saved(session *s, const file_answer *answer)
{
    if (s->filing.same_game) {
        free(s->storage.file);
        s->storage.file = strf("%s", answer->path);
        s->storage.saved = s->filing.changes;
    }
    library *l = &s->library;
    if (answer->number && l->path && strcmp(l->path, answer->path) == 0) {
        list_file(s, answer->path, l->by_flags);
        l->current = s->filing.same_game ? answer->number : l->current;
    }
    autofree char *text =
        answer->number > 1
            ? strf(_("Saved in %s as game %zu, beside the others."), answer->path, answer->number)
            : strf(_("Saved in %s."), answer->path);
    announce(s, "saved", text);
}

static void show_position(session *s, position_key position)
{
    node *n = s->cursor.tree->root;
    while (n && position_key_of(s->choices.variant, &n->position) != position)
        n = n->child;
    if (n)
        cursor_show(&s->cursor, n);
}

static void take_opened(session *s, file_answer answer)
{
    const filing *asked = &s->filing;
    if (asked->task == FILE_OPEN && asked->number && answer.path)
        list_file(s, answer.path, true);
    if (asked->task == FILE_PICK && answer.remark && !library_is_news(&s->library, answer.remark))
        answer.remark = NULL;
    filing_take_up(s, &answer);
    s->library.current = answer.path ? asked->number : 0;
    if (asked->among.by_position)
        show_position(s, asked->among.position);
}

bool filing_take_answer(session *s, const file_answer *answer)
{
    s->filing.running = false;
    if (answer->error) {
        announce(s, "failed", answer->error);
    } else if (s->filing.task == FILE_SAVE) {
        note_saved(s, answer);
    } else if (!answer->tree) {
        list_file(s, answer->path, s->on_hold);
        s->library.current = 0;
        s->filing = (filing){ true, .awaits = &s->library.lists[GAMES_OF_FILE] };
    } else if (answer->is_on_board) {
        announce(s, "message", _("That is the game on the board."));
        tree_free(answer->tree);
    } else {
        take_opened(s, *answer);
        return true;
    }
    return false;
}

char *filing_pdn(session *s)
{
    game_tree *tree = s->cursor.tree;
    if (s->reviewing.made) {
        review_annotate(s->reviewing.made, tree, s->cursor.tip, true);
        storage_note_change(&s->storage, true);
    }
    play_write_tags(s);
    if (tree->outcome.result != DAMA_ONGOING)
        resume_erase(tree);
    return pdn_write_text(tree);
}

static bool save(session *s, const request *r)
{
    const char *path = *r->argument ? r->argument : s->storage.file;
    if (!path)
        return dama_fail(r->err, "%s", _("name a file"));
    autofree char *text = filing_pdn(s);
    return ask_host(s, (file_request){ FILE_SAVE, path, .pdn = text, .is_new = !s->storage.file });
}

static void change_setup(session *s, dama_setup *setup, game_tree *tree, const choices *chosen)
{
    cursor old = s->cursor;
    search_end_review(s);
    hooks_clear(&s->hooks);
    for (lane which = 0; which < LANES; which++) {
        s->running[which] = true; /* an idle lane keeps an engine */
        search_cancel(s, which);
    }
    edits_clear(&s->edits);
    s->cursor = cursor_in_copy(&old, tree);
    s->clocks.node = s->cursor.live->id;
    s->storage.end = tree->end->id;
    s->choices = *chosen;
    s->choices.start = tree->root->position;
    announce(s, "reloaded", _("The scripts are reloaded."));
    play_jumped(s, old.home);
    cursor_free(&old);
    dama_setup_free(s->setup);
    s->setup = setup;
    announce_setup_notes(s, "message");
}

static bool may_reload(const session *s, dama_error *err)
{
    return library_is_loading(&s->library) ? dama_fail(err, "a file is being read or written")
                                           : filing_is_idle(s, err);
}

/* The variant may have been edited too, so the game is read again under it. */
static bool reload(session *s, const request *r)
{
    dama_error cause = { "" };
    choices next = s->choices;
    autofree char *text = pdn_write_text(s->cursor.tree);
    dama_setup *setup = s->host.load_setup(s->host.context, &cause);
    bool found = setup && choices_set_variant(&next, setup, next.variant->name, &cause);
    game_tree *tree = found ? pdn_parse(text, setup, next.variant, &cause) : NULL;
    if (tree) {
        change_setup(s, setup, tree, &next);
        return true;
    }
    dama_setup_free(setup);
    if (found)
        dama_fail(&cause, "%s (%s)", _("this game cannot be replayed under the edited rules"),
                  cause.message);
    return dama_fail(r->err, _("nothing was reloaded: %s"), cause.message);
}

const action *filing_actions(void)
{
    static const action actions[] = {
        { "open", open_file, filing_is_idle, LEAVES },
        { "resume", resume, filing_is_idle, LEAVES },
        { "variant", settle_variant, is_in_doubt, LEAVES },
        { "save", save, filing_is_idle },
        { "reload", reload, may_reload },
        { NULL },
    };
    return actions;
}
