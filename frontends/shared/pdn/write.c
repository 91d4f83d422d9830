#include "write.h"

#include "escape.h"
#include "moves.h"
#include "utf8.h"

#include "shared/text/text_stream.h"

#include "support/ascii.h"
#include "support/names.h"
#include "support/nearest.h"
#include "support/text.h"

#include <dama/fen.h>
#include <dama/private/turn.h>

#include <stdlib.h>

enum {
    LINE_WIDTH = 79
};

typedef struct writer {
    FILE *out;
    const dama_variant *variant;
    dama_turn turn;
    size_t column;
    bool joined; /* the next word follows without a space */
} writer;

const char *pdn_result(const dama_variant *variant, dama_result result)
{
    static const char *const results[][4] = {
        [DAMA_ONE_POINT] = { "*", "1-0", "0-1", "1/2-1/2" },
        [DAMA_TWO_POINTS] = { "*", "2-0", "0-2", "1-1" },
    };
    /* The first mover's score comes first, so in checkers 1-0 is a win for Black. */
    if (variant->start.turn == DAMA_BLACK &&
        (result == DAMA_WHITE_WINS || result == DAMA_BLACK_WINS))
        result = result == DAMA_WHITE_WINS ? DAMA_BLACK_WINS : DAMA_WHITE_WINS;
    return results[variant->result_style][result];
}

static bool is_letter(uint32_t code)
{
    return code < 0x80 ? ascii_is_letter((char)code) : code >= U'À' && code < 0x1000;
}

/* Letters of other scripts stay, since the name would mean nothing without them. */
static void write_name(FILE *out, const char *name)
{
    for (const char *c = name, *next; *c; c = next) {
        uint32_t code;
        next = c + utf8_read(c, UTF8_LONGEST, &code);
        if (c == name && !is_letter(code))
            putc('X', out);
        if (is_letter(code) || ascii_is_digit(*c))
            fwrite(c, 1, (size_t)(next - c), out);
        else
            putc('_', out);
    }
}

static void write_tag(FILE *out, const char *name, const char *value)
{
    if (!value)
        return;
    putc('[', out);
    write_name(out, name);
    fputs(" \"", out);
    pdn_escape(out, value, strlen(value), PDN_IN_TAG, 0);
    fputs("\"]\n", out);
}

static void write_tags(FILE *out, const pdn_record *record)
{
    static const char *const derived[] = { "Result", "GameType", "Variant",  "RuleSet",
                                           "SetUp",  "FEN",      "PlyCount", NULL };
    const dama_variant *variant = record->variant;
    const char *score = record->result == DAMA_ONGOING ? pdn_tag_value(record, "Result") : NULL;

    for (size_t i = 0; i < record->tag_count; i++)
        if (index_of(record->tags[i].name, derived) < 0)
            write_tag(out, record->tags[i].name, record->tags[i].value);
    write_tag(out, "Result", score ? score : pdn_result(variant, record->result));
    write_tag(out, "GameType", variant->game_type);
    /* Not every variant has a GameType, and several can share one. */
    write_tag(out, "Variant", variant->name);
    if (record->rule_set != DAMA_STANDARD)
        write_tag(out, "RuleSet", rule_set_names[record->rule_set]);
    if (!dama_position_equal(&record->start, &variant->start))
        write_tag(out, "FEN", dama_fen_write(variant, &record->start).text);
    write_tag(out, "PlyCount", text_of("%zu", record->line.count).text);
}

/* Starts a word of `length`, on a new line if it would not fit. */
static void make_room(writer *w, size_t length)
{
    if (w->column && !w->joined) {
        bool wraps = w->column + 1 + length > LINE_WIDTH;
        putc(wraps ? '\n' : ' ', w->out);
        w->column = wraps ? 0 : w->column + 1;
    }
    w->joined = false;
}

static void write_word(writer *w, const char *word)
{
    size_t length = strlen(word);
    make_room(w, length);
    fwrite(word, 1, length, w->out);
    w->column += length;
}

/* A text is never wrapped, since it must come back unchanged. */
static void write_text(writer *w, const char *text, pdn_quoting quoting)
{
    bool braced = quoting == PDN_IN_COMMENT;
    make_room(w, strcspn(text, "\n") + (braced ? 2 : 0));
    fputs(braced ? "{" : "", w->out);
    w->column = pdn_escape(w->out, text, strlen(text), quoting, w->column + braced) + braced;
    fputs(braced ? "}" : "", w->out);
}

static bool write_line(writer *w, const pdn_line *line, dama_position position, size_t half);

static bool write_variation(writer *w, const pdn_line *line, const dama_position *position,
                            size_t half)
{
    make_room(w, strlen("(10... 10-10"));
    w->joined = true;
    write_word(w, "(");
    w->joined = true;
    bool written = write_line(w, line, *position, half);
    w->joined = true;
    write_word(w, ")");
    return written;
}

/* `position` and `half` are those before the move that the notes follow. */
static bool write_notes(writer *w, const pdn_notes *notes, const dama_position *position,
                        size_t half)
{
    for (size_t i = 0; i < notes->count; i++) {
        const pdn_note *note = &notes->items[i];
        if (note->kind == PDN_GLYPH)
            write_word(w, text_of("$%d", note->glyph).text);
        else if (note->kind != PDN_VARIATION)
            write_text(w, note->text, note->kind == PDN_COMMENT ? PDN_IN_COMMENT : PDN_AS_READ);
        else if (!write_variation(w, note->variation, position, half))
            return false;
    }
    return true;
}

static bool write_line(writer *w, const pdn_line *line, dama_position position, size_t half)
{
    bool written = write_notes(w, &line->opening, &position, half);
    for (size_t i = 0; written && i < line->count; i++, half++) {
        const pdn_move *move = &line->moves[i];
        bool numbered = half % 2 == 0 || i == 0 || move[-1].notes.count;
        dama_text word;
        if (!dama_turn_set(&w->turn, w->variant, &position))
            return false;

        char *end = numbered ? pdn_spell_number(word.text, half) : word.text;
        stpcpy(pdn_spell_move(end, &w->turn, &move->move), move->mark);
        write_word(w, word.text);
        written = write_notes(w, &move->notes, &position, half);
        position = dama_play(w->variant, &position, &move->move);
    }
    return written;
}

bool pdn_write(FILE *out, const pdn_record *record)
{
    writer w = { out, record->variant };
    write_tags(out, record);
    putc('\n', out);
    bool written =
        write_line(&w, &record->line, record->start, pdn_first_half(w.variant, &record->start));
    /* In PDN 3.0 every game ends so, and only the tag has its result. */
    write_word(&w, "*");
    fputs("\n\n", out);
    dama_turn_free(&w.turn);
    return written;
}

char *pdn_write_text(const pdn_record *record)
{
    text_stream stream;
    if (!text_stream_open(&stream))
        return NULL;
    bool written = pdn_write(stream.out, record);
    char *text = text_stream_close(&stream);
    if (written)
        return text;
    free(text);
    return NULL;
}

void pdn_write_preface(FILE *out, pdn_span preface)
{
    const char *text = preface.text;
    size_t length = preface.length;
    for (size_t start = 0, end; start < length; start = end + 1) {
        const char *line_end = memchr(text + start, '\n', length - start);
        end = line_end ? (size_t)(line_end - text) : length;
        if (end > start && text[start] != '%')
            fputs("% ", out);
        pdn_escape(out, text + start, end - start, PDN_AS_READ, 0);
        putc('\n', out);
    }
    if (length)
        putc('\n', out);
}

bool pdn_write_entry(FILE *out, const pdn_entry *entry)
{
    if (entry->legal)
        return pdn_write(out, entry->record);
    if (entry->cut)
        return false;
    pdn_escape(out, entry->source.text, entry->source.length, PDN_AS_READ, 0);
    fputs(entry->lacks_ending ? "\n*\n\n" : "\n\n", out);
    return true;
}
