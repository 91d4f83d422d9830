/* What is written beside the moves: their notes, and the game's tags. Every text is UTF-8, and may
 * hold control characters. */
#ifndef DAMA_TREE_NOTES_H
#define DAMA_TREE_NOTES_H

#include <stdbool.h>
#include <stddef.h>

typedef enum note_kind {
    NOTE_COMMENT,
    NOTE_GLYPH, /* a numbered annotation, such as "$14" */
    NOTE_UNREAD /* text that could not be read, such as an illegal variation, as it was written */
} note_kind;

typedef struct note {
    note_kind kind;
    char *text;
} note;

/* In the order in which they are read. Start from { 0 }. */
typedef struct notes {
    note *items;
    size_t count, capacity;
} notes;

/* Copies `text`. */
void notes_add(notes *list, note_kind kind, const char *text);
void notes_remove(notes *list, size_t index);
notes notes_copy(const notes *list);
void notes_free(notes *list);

/* A comment may hold commands for programs, such as [%clk 0:09:58]. */

/* What follows the name of the first such command, up to the comment's end. NULL if none. */
const char *notes_command(const notes *list, const char *name);
/* The values of all such commands, each followed by a space. The caller frees it. */
char *notes_commands(const notes *list, const char *name);
/* Replaces the command with one that has `value`, which may be "", or for NULL removes it. */
void notes_set_command(notes *list, const char *name, const char *value);
/* The note's text without any commands that it starts with. Empty for a glyph. */
const char *note_words(const note *n);

/* The words of the comments, for a reader: with no commands, and with no line break but the blank
 * line between two paragraphs. Comments that have the command `except` are left out, unless that is
 * NULL. The caller frees it. */
char *notes_prose(const notes *list, const char *except);
/* Replaces those words, and keeps the commands. */
void notes_set_prose(notes *list, const char *text, const char *except);

/* Such as Event and White. Names are matched in any letter case. */
typedef struct tag {
    char *name, *value;
} tag;

/* Start from { 0 }. */
typedef struct tags {
    tag *items;
    size_t count, capacity;
} tags;

/* The value of the first tag of that name, or NULL. */
const char *tags_get(const tags *list, const char *name);
/* Copies both, and goes beside any tag of that name. */
void tags_add(tags *list, const char *name, const char *value);
/* The same, in place of the first. A NULL value removes every tag of that name. */
void tags_set(tags *list, const char *name, const char *value);
/* Whether a person may set it. Those that say what the game is, or how it ended, follow from it. */
bool tag_is_free(const char *name);
tags tags_copy(const tags *list);
void tags_free(tags *list);

#endif
