/* The action "paste", which takes a game, a position or a link. */
#include "filing.h"
#include "link.h"
#include "play.h"

#include "shared/pdn/read.h"
#include "shared/text/i18n.h"
#include "shared/text/json.h"

#include "support/ascii.h"
#include "support/memory.h"
#include "support/strbuf.h"

#include <dama/fen.h>

/* Moves alone, as they are copied, may be of the game on the board: its variant, and its start. */
static game_tree *read_as_in_view(const session *s, const char *text)
{
    const game_tree *own = s->cursor.tree;
    autofree char *from_here =
        strf("[FEN \"%s\"] %s", dama_fen_write(own->variant, &own->root->position).text, text);
    game_tree *tree = pdn_parse(text, s->setup, own->variant, NULL);
    return tree || strchr(text, '[') ? tree : pdn_parse(from_here, s->setup, own->variant, NULL);
}

/* The first game of the text. `remarks` gets what the player should know. */
static game_tree *read_game(const session *s, const char *text, strbuf *remarks, const request *r)
{
    pdn_options options = { s->setup };
    pdn_reader *reader = pdn_reader_of(text, strlen(text), _("Pasted text"), &options, r->err);
    const pdn_entry *first = reader ? pdn_read(reader) : NULL;
    bool guessed = first && first->choice == PDN_GUESSED;
    game_tree *tree = guessed ? read_as_in_view(s, text) : NULL;
    if (!tree && first && first->legal) {
        tree = pdn_take(reader);
        autojson *variant = variant_view(tree->variant);
        if (guessed)
            strbuf_addf(remarks, _("The file names no variant. Its moves fit %s."),
                        field_text(variant, "title"));
    }
    if (!tree)
        dama_fail(r->err, "%s",
                  first ? first->error.message : _("that is no game, position or link"));
    if (first && pdn_read(reader)) {
        field_set(r->reply, "several", json_true());
        strbuf_addf(remarks, "%s%s", remarks->length ? " " : "",
                    _("The text has several games, and this is the first."));
    }
    pdn_reader_free(reader);
    return tree;
}

static bool paste_game(session *s, const char *text, const request *r)
{
    strbuf remarks = { 0 };
    game_tree *tree = read_game(s, text, &remarks, r);
    if (tree)
        filing_take_up(s, &(file_answer){ .tree = tree, .remark = remarks.text });
    strbuf_free(&remarks);
    return tree != NULL;
}

static bool read_seed(const char *text, uint64_t *seed, dama_error *err)
{
    const char *most = "18446744073709551615";
    size_t digits = strspn(text, "0123456789");
    *seed = strtoull(text, NULL, 10);
    return (digits && !text[digits] &&
            (digits < strlen(most) || (digits == strlen(most) && strcmp(text, most) <= 0))) ||
           dama_fail(err, "%s", _("a seed is a whole number below 2^64"));
}

/* Every choice that the view shows can be given, and any that is a number there is one here. */
static bool paste_choices(session *s, json_t *fields, dama_error *err)
{
    choices next = next_choices(s);
    autojson *known = json_pack("{ss ss}", "fen", "", "seed", "");
    autojson *shown = choices_view(&next);
    const char *key = NULL;
    json_t *value = NULL;
    json_object_update(known, shown);
    json_object_foreach(fields, key, value) {
        if (!json_object_get(known, key))
            return dama_fail(err, _("it asks for '%s', which means nothing here"), key);
        if (json_is_number(json_object_get(known, key)))
            field_set(fields, key, json_loads(json_string_value(value), JSON_DECODE_ANY, NULL));
    }
    return (!json_object_get(fields, "seed") ||
            read_seed(field_text(fields, "seed"), &next.seed, err)) &&
           play_start_again(s, next, fields, err);
}

static bool paste_link(session *s, const char *fragment, const request *r)
{
    autojson *fields = link_fields(fragment);
    if (json_object_get(fields, "room")) {
        field_set(r->reply, "room", json_string(field_text(fields, "room")));
        return dama_fail(r->err, "%s", _("that link is an invitation, to be opened in a browser"));
    }
    if (!json_object_get(fields, "game"))
        return paste_choices(s, fields, r->err);
    autofree char *text = link_game(field_text(fields, "game"), r->err);
    return text && paste_game(s, text, r);
}

static bool paste(session *s, const request *r)
{
    const char *text = ascii_skip_spaces(r->argument), *fragment = link_fragment(text);
    const char *bare = text + (*text == '"');
    if (fragment)
        return paste_link(s, fragment, r);
    if (!ascii_starts_with(bare, "W:") && !ascii_starts_with(bare, "B:"))
        return paste_game(s, text, r);
    autojson *fields = json_pack("{ss}", "fen", text);
    return play_start_again(s, next_choices(s), fields, r->err);
}

bool paste_start(session *s, const request *r)
{
    request link = *r;
    link.argument = field_text(r->fields, "link");
    if (!filing_start(s, r))
        return false;
    if (!*link.argument)
        return true;
    size_t started = json_array_size(s->events) - 1;
    bool pasted = filing_is_idle(s, r->err) && paste(s, &link);
    if (pasted)
        json_array_remove(s->events, started); /* of the game that nobody has seen */
    return pasted;
}

const action *paste_actions(void)
{
    static const action actions[] = { { "paste", paste, filing_is_idle, LEAVES }, { NULL } };
    return actions;
}
