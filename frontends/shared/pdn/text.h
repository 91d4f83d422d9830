/* Text from and for files, which may hold anything. */
#ifndef DAMA_PDN_TEXT_H
#define DAMA_PDN_TEXT_H

#include <dama/base.h>

/* Text that is safe to show on one line of a terminal or in a label: valid UTF-8, with line breaks
 * and tabs as spaces and any other control character as U+FFFD. What does not fit is cut off at a
 * whole character. NULL gives "". */
dama_text pdn_printable(const char *text);

/* The same at any length, with its line breaks kept. The caller frees it. NULL without memory. */
char *pdn_printable_lines(const char *text);

#endif
