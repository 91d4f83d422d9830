/* Opening iconv, whose failure is a pointer made of -1. */
#ifndef DAMA_PDN_CONVERTER_H
#define DAMA_PDN_CONVERTER_H

#include <iconv.h>
#include <stdbool.h>
#include <stdint.h>

static inline bool converter_open(iconv_t *converter, const char *to, const char *from)
{
    *converter = iconv_open(to, from);
    return (intptr_t)*converter != -1;
}

#endif
