#include "table.h"

#include "controller/editing.h"

Test(controller_editing, a_piece_replaces_another_and_removes_its_like)
{
    static const struct {
        const char *square;
        piece piece;
        const char *after;
    } rows[] = {
        { "28", { DAMA_WHITE, true }, "W:WK28,32:B1" },
        { "28", { DAMA_BLACK, false }, "W:W32:B1,28" },
        { "28", { DAMA_BLACK, true }, "W:W32:B1,K28" },
        { "28", { DAMA_BLACK, true }, "W:W32:B1" },
    };
    const dama_variant *variant = variant_named("international");
    dama_position position = position_of(variant, "W:W32:B1");
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        piece_toggle(&position, cell_named(variant, rows[i].square), rows[i].piece);
        cr_expect_str_eq(dama_fen_write(variant, &position).text, rows[i].after);
    }
}
