#include "ladder.h"

#include "shared/progress/document.h"
#include "shared/progress/view.h"
#include "shared/text/i18n.h"
#include "shared/text/json.h"

#include "support/memory.h"
#include "support/strbuf.h"

#include <math.h>
#include <string.h>

enum {
    OPENING_PLIES = 2 /* until both sides have moved, the players may still be changed */
};

void ladder_match_player(session *s, choices *c)
{
    if (!c->automatic)
        return;
    progress_refresh(&s->progress);
    c->level = ladder_level(s->setup, c->variant, progress_rating(&s->progress, c->variant).level);
}

void ladder_rate_for(session *s, const char *player)
{
    char *name = player ? printable(player, ' ') : NULL;
    free(s->rated.player);
    s->rated = (rated_game){ name, s->choices.side, s->choices.level->rating };
}

/* Every node gets the next id, so one that was taken back, tried or cut leaves a gap. */
static bool is_one_line(const cursor *c)
{
    return !c->home && c->tree->last_id == node_ply(c->live);
}

static bool is_helped(const session *s)
{
    return s->purpose == FOR_HINT || s->purpose == FOR_SCRIPT || s->analysis.on || s->explorer.on ||
           s->reviewing.last;
}

static bool has_same_players(const session *s)
{
    const choices *c = &s->choices;
    return c->opponent == SEAT_COMPUTER && c->side == s->rated.side && c->level->rating > 0 &&
           fabs(c->level->rating - s->rated.level) < 0.01;
}

/* Whoever began the game gets its result, and is the player from then on. */
static void rate(session *s, dama_result result)
{
    const dama_variant *variant = s->choices.variant;
    bool won = (result == DAMA_WHITE_WINS) == (s->rated.side == DAMA_WHITE);
    progress_set_player(&s->progress, s->rated.player, NULL);
    double before = progress_rating(&s->progress, variant).level;
    progress_add_result(&s->progress, variant, "game", s->rated.level,
                        result == DAMA_DRAW ? 0.5 : won);
    double after = progress_rating(&s->progress, variant).level;

    autofree char *text = strf(_("Your rating is now %.1f (%+.1f). Next you play level %d."), after,
                               after - before, (int)lround(after));
    if (s->choices.automatic)
        announce(s, "message", text);
}

void ladder_follow(session *s)
{
    const cursor *c = &s->cursor;
    dama_result result = c->tree->outcome.result;
    bool has_begun = node_ply(c->live) >= OPENING_PLIES;
    if (!s->rated.player || is_practising(s))
        return;
    if (!has_begun)
        ladder_rate_for(s, s->rated.player);

    bool is_fair = is_one_line(c) && !is_helped(s) && (!has_begun || has_same_players(s));
    if (is_fair && result == DAMA_ONGOING)
        return;
    if (is_fair && has_begun)
        rate(s, result);
    else if (s->choices.automatic && s->choices.opponent == SEAT_COMPUTER)
        announce(s, "message", _("This game will not count towards your rating."));
    ladder_rate_for(s, NULL);
    storage_note_change(&s->storage, false);
}

static bool show_progress(session *s, const request *r)
{
    const dama_variant *variant =
        *r->argument ? dama_setup_variant(s->setup, r->argument, r->err) : s->choices.variant;
    progress *p = &s->progress;
    if (!variant)
        return false;
    progress_refresh(p);
    field_set(r->reply, "answer", progress_view(progress_document(p), progress_player(p), variant));
    return true;
}

static bool export_progress(session *s, const request *r)
{
    progress_refresh(&s->progress);
    autofree char *text = allocated(json_dumps(progress_document(&s->progress), JSON_INDENT(1)));
    field_set(r->reply, "answer", json_pack("{so}", "text", json_sprintf("%s\n", text)));
    return true;
}

static bool change_player(session *s, const request *r)
{
    if (!progress_set_player(&s->progress, r->argument, r->err))
        return false;
    progress_remember_player(&s->progress);
    if (s->rated.player && !is_practising(s) && node_ply(s->cursor.live) < OPENING_PLIES) {
        ladder_match_player(s, &s->choices);
        ladder_rate_for(s, progress_player(&s->progress));
    }
    autofree char *text = strf(_("The player is now %s."), progress_player(&s->progress));
    announce(s, "message", text);
    return true;
}

const action *ladder_actions(void)
{
    static const action actions[] = {
        { "progress", show_progress, .kind = ASKS },
        { "export", export_progress, .kind = ASKS },
        { "player", change_player },
        { NULL },
    };
    return actions;
}
