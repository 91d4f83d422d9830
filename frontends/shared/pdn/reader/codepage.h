/* Guessing the code page of text that is not UTF-8, from which letters stand next to which. */
#ifndef DAMA_PDN_CODEPAGE_H
#define DAMA_PDN_CODEPAGE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    CODE_PAGES = 8
};

typedef struct page_character {
    bool letter, capital, cyrillic;
    int8_t worth; /* how well it speaks for its page */
} page_character;

/* Start from { 0 }. */
typedef struct page_evidence {
    bool ready;
    page_character upper_half[CODE_PAGES][128];
    int64_t scores[CODE_PAGES];
} page_evidence;

void page_weigh(page_evidence *evidence, const char *line, size_t length);

/* The likeliest so far, by the name that iconv knows. */
const char *page_likeliest(const page_evidence *evidence);

#endif
