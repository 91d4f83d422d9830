#include "reading.h"

static pdn_reader *current;

void finish_reading(void)
{
    pdn_reader_free(current);
    current = NULL;
}

pdn_reader *reader_of(const void *bytes, size_t size, pdn_options options)
{
    dama_error err = { "" };
    finish_reading();
    options.setup = options.setup ? options.setup : shipped_setup();
    current = pdn_reader_of(bytes, size, "test.pdn", &options, &err);
    cr_assert_not_null(current, "%s", err.message);
    return current;
}

static pdn_reader *reader_for(const char *variant, const char *text)
{
    return reader_of(text, strlen(text),
                     (pdn_options){ .variant = variant ? variant_named(variant) : NULL });
}

const pdn_entry *read_one(const char *variant, const char *text)
{
    const pdn_entry *entry = pdn_read(reader_for(variant, text));
    cr_assert_not_null(entry, "no game in: %.200s", text);
    return entry;
}

dama_text outline_of(const char *variant, const char *text)
{
    dama_text outline = { "" };
    pdn_reader *reader = reader_for(variant, text);
    for (const pdn_entry *entry; (entry = pdn_read(reader));)
        text_add(&outline, "%s%zu%s", entry->number > 1 ? " " : "", node_ply(entry->tree->end),
                 entry->legal ? "" : "!");
    return outline;
}

dama_text moves_of(const game_tree *record)
{
    char *written = pdn_write_text(record);
    cr_assert_not_null(written);
    dama_text moves = text_of("%s", strstr(written, "\n\n") + 2);
    free(written);

    for (char *c = moves.text; *c; c++)
        *c = (char)(*c == '\n' ? ' ' : *c);
    char *end = strrchr(moves.text, '*');
    end[end > moves.text ? -1 : 0] = '\0';
    return moves;
}

size_t contents_of(const char *path, dama_text *contents)
{
    FILE *file = fopen(path, "rb");
    cr_assert_not_null(file, "cannot read %s", path);
    size_t size = fread(contents->text, 1, sizeof contents->text - 1, file);
    contents->text[size] = '\0';
    fclose(file);
    return size;
}
