/* Handing an input to a target. */
#include "fuzz.h"

#include "formats/binary.h"

fuzz_target *target_named(const char *name)
{
    static const struct {
        const char *name;
        fuzz_target *run;
    } targets[] = {
        { "fen", fuzz_fen },     { "move", fuzz_move }, { "pdn", fuzz_pdn },
        { "hub", fuzz_hub },     { "dxp", fuzz_dxp },   { "weights", fuzz_weights },
        { "table", fuzz_table }, { "lua", fuzz_lua },
    };
    for (size_t i = 0; i < COUNT_OF(targets); i++)
        if (strcmp(targets[i].name, name) == 0)
            return targets[i].run;
    fprintf(stderr, "there is no fuzz target '%s'\n", name);
    exit(EXIT_FAILURE);
}

/* The copy has no room to spare, so that a sanitiser sees any read beyond it. */
void target_run(fuzz_target *target, const uint8_t *bytes, size_t size)
{
    const uint8_t *line_end = size ? memchr(bytes, '\n', size) : NULL;
    if (!line_end)
        return;

    size_t start = (size_t)(line_end + 1 - bytes);
    input in = { .size = size - start, .random = checksum_add_bytes(0, bytes, size) };
    memcpy(in.settings.text, bytes, start < sizeof in.settings ? start - 1 : 0);
    in.text = calloc(in.size + 1, 1);
    REQUIRE(in.text, "out of memory");
    memcpy(in.text, bytes + start, in.size);
    target(&in);
    free(in.text);
}

bool input_says(const input *in, const char *setting)
{
    return strstr(in->settings.text, setting) != NULL;
}

dama_text input_first_setting(const input *in)
{
    dama_text first = in->settings;
    first.text[strcspn(first.text, " ")] = '\0';
    return first;
}

/* Not dama_setup_variant(), whose search for a near name would take most of the time. */
const dama_variant *input_variant(const input *in)
{
    dama_text name = input_first_setting(in);
    const dama_variant *variant;
    for (size_t i = 0; (variant = dama_setup_variant_at(fuzz_setup(), i)); i++)
        if (strcmp(variant->name, name.text) == 0)
            break;
    return variant;
}

void input_repeat(const input *in, size_t start, void *bytes, size_t size)
{
    size_t done = start < in->size ? in->size - start : 0;
    if (!done) {
        memset(bytes, 0, size);
        return;
    }
    memcpy(bytes, in->text + start, done < size ? done : size);
    for (; done < size; done *= 2)
        memcpy((char *)bytes + done, bytes, done < size - done ? done : size - done);
}

void report_fault(const char *file, int line, const char *condition, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fprintf(stderr, "%s:%d: fault: this does not hold: %s\n", file, line, condition);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    abort();
}
