#include "record.h"

#include "support/array.h"
#include "support/ascii.h"

pdn_record *pdn_record_new(const dama_variant *variant, dama_rule_set rule_set,
                           const dama_position *start)
{
    pdn_record *record = malloc(sizeof *record);
    if (record)
        *record = (pdn_record){ variant, rule_set, start ? *start : variant->start };
    return record;
}

static void free_notes(pdn_notes *notes)
{
    while (notes->count)
        pdn_note_remove(notes, notes->count - 1);
    free(notes->items);
}

static void free_line(pdn_line *line)
{
    pdn_line_cut(line, 0);
    free(line->moves);
    free_notes(&line->opening);
}

void pdn_record_free(pdn_record *record)
{
    if (!record)
        return;
    free_line(&record->line);
    for (size_t i = 0; i < record->tag_count; i++) {
        free(record->tags[i].name);
        free(record->tags[i].value);
    }
    free(record->tags);
    free(record);
}

static bool copy_line(pdn_line *copy, const pdn_line *line);

static bool copy_notes(pdn_notes *copy, const pdn_notes *notes)
{
    bool copied = true;
    for (size_t i = 0; copied && i < notes->count; i++) {
        const pdn_note *note = &notes->items[i];
        copied = note->kind == PDN_VARIATION
                     ? copy_line(pdn_variation_add(copy), note->variation)
                     : pdn_note_add(copy, note->kind, note->text, note->glyph);
    }
    return copied;
}

static bool copy_line(pdn_line *copy, const pdn_line *line)
{
    if (!copy || !copy_notes(&copy->opening, &line->opening))
        return false;
    for (size_t i = 0; i < line->count; i++) {
        pdn_move *move = pdn_line_add(copy, &line->moves[i].move);
        if (!move || !copy_notes(&move->notes, &line->moves[i].notes))
            return false;
        memcpy(move->mark, line->moves[i].mark, sizeof move->mark);
    }
    return true;
}

pdn_record *pdn_record_copy(const pdn_record *record)
{
    pdn_record *copy = pdn_record_new(record->variant, record->rule_set, &record->start);
    bool copied = copy && copy_line(&copy->line, &record->line);
    for (size_t i = 0; copied && i < record->tag_count; i++)
        copied = pdn_tag_add(copy, record->tags[i].name, record->tags[i].value);
    if (!copied) {
        pdn_record_free(copy);
        return NULL;
    }
    copy->result = record->result;
    return copy;
}

static pdn_tag *find_tag(const pdn_record *record, const char *name)
{
    for (size_t i = 0; i < record->tag_count; i++)
        if (ascii_equal(record->tags[i].name, name))
            return &record->tags[i];
    return NULL;
}

const char *pdn_tag_value(const pdn_record *record, const char *name)
{
    const pdn_tag *tag = find_tag(record, name);
    return tag ? tag->value : NULL;
}

bool pdn_tag_add(pdn_record *record, const char *name, const char *value)
{
    pdn_tag tag = { strdup(name), strdup(value) };
    if (tag.name && tag.value &&
        ARRAY_RESERVE(record->tags, record->tag_capacity, record->tag_count + 1)) {
        record->tags[record->tag_count++] = tag;
        return true;
    }
    free(tag.name);
    free(tag.value);
    return false;
}

static void remove_tags(pdn_record *record, const char *name)
{
    size_t kept = 0;
    for (size_t i = 0; i < record->tag_count; i++) {
        pdn_tag tag = record->tags[i];
        if (ascii_equal(tag.name, name)) {
            free(tag.name);
            free(tag.value);
        } else {
            record->tags[kept++] = tag;
        }
    }
    record->tag_count = kept;
}

bool pdn_tag_set(pdn_record *record, const char *name, const char *value)
{
    if (!value) {
        remove_tags(record, name);
        return true;
    }
    pdn_tag *tag = find_tag(record, name);
    if (!tag)
        return pdn_tag_add(record, name, value);

    char *copy = strdup(value);
    if (!copy)
        return false;
    free(tag->value);
    tag->value = copy;
    return true;
}

const char *pdn_player(const pdn_record *record, dama_side side)
{
    const char *name = pdn_tag_value(record, side == DAMA_WHITE ? "White" : "Black");
    return name ? name : pdn_tag_value(record, side == record->variant->start.turn ? "P1" : "P2");
}

pdn_move *pdn_line_add(pdn_line *line, const dama_move *move)
{
    if (!ARRAY_RESERVE(line->moves, line->capacity, line->count + 1))
        return NULL;
    line->moves[line->count] = (pdn_move){ .move = *move };
    return &line->moves[line->count++];
}

void pdn_line_cut(pdn_line *line, size_t count)
{
    while (line->count > count)
        free_notes(&line->moves[--line->count].notes);
}

static bool append_note(pdn_notes *notes, pdn_note note)
{
    if (!ARRAY_RESERVE(notes->items, notes->capacity, notes->count + 1))
        return false;
    notes->items[notes->count++] = note;
    return true;
}

bool pdn_note_add(pdn_notes *notes, pdn_note_kind kind, const char *text, int glyph)
{
    char *copy = text ? strdup(text) : NULL;
    if ((copy || !text) && append_note(notes, (pdn_note){ kind, glyph, copy }))
        return true;
    free(copy);
    return false;
}

pdn_line *pdn_variation_add(pdn_notes *notes)
{
    pdn_line *line = calloc(1, sizeof *line);
    if (line && append_note(notes, (pdn_note){ PDN_VARIATION, .variation = line }))
        return line;
    free(line);
    return NULL;
}

void pdn_note_remove(pdn_notes *notes, size_t index)
{
    pdn_note *note = &notes->items[index];
    if (note->variation)
        free_line(note->variation);
    free(note->variation);
    free(note->text);
    memmove(note, note + 1, (--notes->count - index) * sizeof *note);
}
