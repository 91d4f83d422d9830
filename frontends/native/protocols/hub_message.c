#include "hub_message.h"

#include <dama/private/turn.h>

#define SPACES " \t\r"

/* Ends a string at `end`, and returns what follows it. */
static char *cut_at(char *end)
{
    if (*end)
        *end++ = '\0';
    return end;
}

char *hub_next_word(char **list)
{
    char *word = *list + strspn(*list, SPACES);
    *list = cut_at(word + strcspn(word, SPACES));
    return *word ? word : NULL;
}

/* Ends the name that `*text` follows, and reads its value. NULL if a quote is left open. */
static char *read_value(char **text)
{
    char *name_end = *text, *value = name_end + strspn(name_end, SPACES);
    if (*value != '=') {
        *text = cut_at(name_end);
        return name_end;
    }
    *name_end = '\0';
    value += 1 + strspn(value + 1, SPACES);
    bool quoted = *value == '"';
    value += quoted;
    char *end = value + strcspn(value, quoted ? "\"" : SPACES);
    if (quoted && !*end)
        return NULL;
    *text = cut_at(end);
    return value;
}

bool hub_line_read(char *text, hub_line *line, dama_error *err)
{
    const char *command = hub_next_word(&text);
    *line = (hub_line){ .command = command ? command : "" };

    for (text += strspn(text, SPACES); *text; text += strspn(text, SPACES)) {
        const char *name = text;
        text += strcspn(text, "=" SPACES);
        char *value = read_value(&text);
        if (!value)
            return dama_fail(err, "the value of %s has no closing quote", excerpt_of(name).text);
        if (line->count == HUB_MOST_ARGUMENTS)
            return dama_fail(err, "there are more than %d arguments", HUB_MOST_ARGUMENTS);
        line->arguments[line->count].name = name;
        line->arguments[line->count++].value = value;
    }
    return true;
}

char *hub_argument(const hub_line *line, const char *name)
{
    for (size_t i = 0; i < line->count; i++)
        if (strcmp(line->arguments[i].name, name) == 0)
            return line->arguments[i].value;
    return NULL;
}

bool hub_number_read(const char *name, const char *text, hub_range range, double *number,
                     dama_error *err)
{
    char *end = NULL;
    *number = g_ascii_strtod(text, &end);
    if (!*text || *end || !(*number >= range.least && *number <= range.most))
        return dama_fail(err, "%s takes a number from %g to %g, not '%s'", name, range.least,
                         range.most, excerpt_of(text).text);
    return !range.whole || *number == floor(*number) ||
           dama_fail(err, "%s takes a whole number, not '%s'", name, excerpt_of(text).text);
}

dama_text hub_move_write(const dama_variant *variant, const dama_move *move)
{
    const dama_topology *board = variant->topology;
    dama_text text;
    char *end = g_stpcpy(text.text, board->square[move->from].name);
    end = g_stpcpy(end, dama_set_any(move->captured) ? "x" : "-");
    end = g_stpcpy(end, board->square[move->to].name);
    for (int i = 0; i < board->count; i++)
        if (dama_set_has(move->captured, board->order[i]))
            end = g_stpcpy(g_stpcpy(end, "x"), board->square[board->order[i]].name);
    return text;
}

/* Gives `named` the victims of the moves with its ends. False if they do not agree. */
static bool infer_victims(const dama_turn *turn, dama_move *named)
{
    for (size_t i = 0; i < turn->legal.count; i++) {
        const dama_move *move = &turn->legal.moves[i];
        if (move->from != named->from || move->to != named->to)
            continue;
        if (dama_set_any(named->captured) && !dama_set_equal(named->captured, move->captured))
            return false;
        named->captured = move->captured;
    }
    return true;
}

bool hub_move_read(const dama_turn *turn, const char *text, dama_move *move, dama_error *err)
{
    dama_path path;
    if (!dama_path_read(turn->variant->topology, text, &path, NULL) || path.count < 2)
        return dama_fail(err, "'%s' is not a move", excerpt_of(text).text);

    dama_move named = { .from = path.cells[0], .to = path.cells[1] };
    for (int i = 2; i < path.count; i++)
        named.captured = dama_set_with(named.captured, path.cells[i]);
    const dama_move *legal = legal_move_like(turn, &named);
    if (!legal && path.count == 2) {
        if (!infer_victims(turn, &named))
            return dama_fail(err, "%s fits several captures, and needs its victims",
                             excerpt_of(text).text);
        legal = legal_move_like(turn, &named);
    }
    if (!legal)
        return dama_fail(err, "%s is not a legal move", excerpt_of(text).text);
    *move = *legal;
    return true;
}
