#include "ending.h"

#include "support/ascii.h"

ending ending_with_code(int code)
{
    int men = code / (DAMA_TABLE_PIECES * DAMA_TABLE_PIECES),
        kings = code % (DAMA_TABLE_PIECES * DAMA_TABLE_PIECES);
    return (ending){ { men / DAMA_TABLE_PIECES, men % DAMA_TABLE_PIECES },
                     { kings / DAMA_TABLE_PIECES, kings % DAMA_TABLE_PIECES } };
}

ending_name ending_write(ending e)
{
    ending_name name = { "" };
    char *next = name.text;
    for (dama_side side = DAMA_WHITE; side <= DAMA_BLACK; side++) {
        if (side == DAMA_BLACK)
            *next++ = 'v';
        for (int i = 0; i < ending_side(e, side); i++)
            *next++ = i < e.kings[side] ? 'K' : 'M';
    }
    return name;
}

/* Returns what follows them. */
static const char *read_pieces(const char *text, ending *e, dama_side side)
{
    for (; ascii_lower(*text) == 'k' || ascii_lower(*text) == 'm'; text++)
        (ascii_lower(*text) == 'k' ? e->kings : e->men)[side]++;
    return text;
}

bool ending_read(const char *text, ending *e, dama_error *err)
{
    *e = (ending){ 0 };
    const char *rest = read_pieces(text, e, DAMA_WHITE);
    if (ascii_lower(*rest) == 'v')
        rest = read_pieces(rest + 1, e, DAMA_BLACK);
    if (*rest || !ending_side(*e, DAMA_WHITE) || !ending_side(*e, DAMA_BLACK))
        return dama_fail(err,
                         "'%.40s' is no ending: give each side a K for a king and an M for a man, "
                         "as in KKvKM",
                         text);
    return ending_pieces(*e) <= DAMA_TABLE_PIECES ||
           dama_fail(err, "a table holds at most %d pieces", DAMA_TABLE_PIECES);
}
