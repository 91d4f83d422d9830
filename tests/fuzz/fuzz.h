/* What the fuzz targets are given, and how they report a fault. */
#ifndef DAMA_TESTS_FUZZ_H
#define DAMA_TESTS_FUZZ_H

#include "../support/text.h"
#include "support/array.h"
#include "support/random.h"

#include <dama/private/setup.h>

/* An input is a line of settings, and then what the parser is to read. Each target says which
 * settings it knows, and ignores other words. */
typedef struct input {
    dama_text settings;
    char *text; /* followed by a NUL, though it may hold others; the target may change it */
    size_t size;
    uint64_t random; /* the same whenever the input is */
} input;

typedef void fuzz_target(input *in);

fuzz_target fuzz_fen, fuzz_move, fuzz_pdn, fuzz_hub, fuzz_dxp, fuzz_weights, fuzz_table, fuzz_lua;

/* Ends the program if there is no such target. */
fuzz_target *target_named(const char *name);
void target_run(fuzz_target *target, const uint8_t *bytes, size_t size);

bool input_says(const input *in, const char *setting);
dama_text input_first_setting(const input *in);
/* The variant that the first setting names, or NULL. */
const dama_variant *input_variant(const input *in);
/* Fills `bytes` with the text from `start` on, again and again, or with zeros if there is none. */
void input_repeat(const input *in, size_t start, void *bytes, size_t size);

/* The shipped variants and levels and those of boards.lua, loaded once and with no user's files. */
const dama_setup *fuzz_setup(void);
/* A folder that lasts as long as the program. */
const char *fuzz_folder(void);
/* Gives a file there these contents, and returns its path. */
dama_text fuzz_file(const char *name, const void *bytes, size_t size);
void write_file(const char *path, const void *bytes, size_t size);

/* Aborts unless `condition` holds. The rest is a format for what else may explain it. */
#define REQUIRE(condition, ...) \
    ((condition) ? (void)0 : report_fault(__FILE__, __LINE__, #condition, __VA_ARGS__))

_Noreturn void report_fault(const char *file, int line, const char *condition, const char *format,
                            ...) DAMA_PRINTF(4, 5);

#endif
