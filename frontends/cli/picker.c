/* Choosing among games, a page at a time. */
#include "session.h"

#include "shared/text/i18n.h"

#include "support/text.h"

enum {
    PAGE = 20
};

typedef struct pager {
    const catalogue *games;
    dama_text sought; /* empty for every game */
    size_t next;
} pager;

static bool is_match(const pager *p, size_t index)
{
    return catalogue_matches(p->games, index, p->sought.text);
}

static void show_page(pager *p)
{
    size_t count = p->games->listing.count, shown = 0;
    for (; p->next < count && (shown < PAGE || !is_match(p, p->next)); p->next++) {
        if (!is_match(p, p->next))
            continue;
        printf("%4zu) %s: %s\n", p->next + 1, catalogue_title(p->games, p->next).text,
               catalogue_details(p->games, p->next).text);
        shown++;
    }
    if (!shown)
        puts(_("No game has that in it."));
    if (p->next < count)
        printf(_("There are %zu games. Type a number, words to look for, or nothing for more.\n"),
               count);
    else
        puts(_("Type a game's number, words to look for, or nothing to go back."));
}

/* Returns whether the question is settled. */
static bool take_choice(session *s, const catalogue *games, size_t number, found_game *found)
{
    dama_error err = { "" };
    if (number == 0 || number > games->listing.count)
        dama_fail(&err, _("type a number from 1 to %zu"), games->listing.count);
    else if (catalogue_find(games, number - 1, found, &err))
        return true;
    found_game_free(found);
    show_refusal(s, err.message);
    return false;
}

bool pick_game(session *s, const catalogue *games, found_game *found)
{
    pager p = { games };
    show_page(&p);
    for (size_t number = 0;;) {
        fflush(stdout);
        const char *line = input_read(s->input, text_of("%s> ", _("Which")).text);
        s->quit = !line;
        if (!line || (!*line && p.next == games->listing.count))
            return false;
        if (command_in(s, line)) {
            input_put_back(s->input);
            return false;
        }
        if (read_number(line, &number)) {
            if (take_choice(s, games, number, found))
                return true;
            continue;
        }
        if (*line)
            p = (pager){ games, text_of("%s", line) };
        show_page(&p);
    }
}
