/* One automatically saved game's file, which one player holds at a time.
 *
 * The hold is a lock on the file itself, so it ends with the process however that ends. */
#ifndef DAMA_STORE_SLOT_H
#define DAMA_STORE_SLOT_H

#include <dama/base.h>

/* Start from { 0 }, and let go with slot_release(). */
typedef struct slot {
    dama_text path;
    bool held;
    int file;
} slot;

/* Takes hold of a file that is there. False if another has it, or it cannot be opened; the slot
 * then has only its path. */
bool slot_claim(slot *s, const char *path);
void slot_release(slot *s);
bool slot_is_taken(const char *path);

/* Gives the file this text, or else leaves it as it was, even if the power fails. A slot that holds
 * no file gets a new one on the shelf. */
bool slot_write(slot *s, const char *text, dama_error *err);

#endif
