/* replay TARGET FILE...: the targets without libFuzzer. Names each file before it is run. */
#include "fuzz.h"

#include "formats/binary.h"

int main(int argc, char **argv)
{
    if (argc < 3) {
        fprintf(stderr, "usage: replay TARGET FILE...\n");
        return EXIT_FAILURE;
    }

    fuzz_target *target = target_named(argv[1]);
    for (int i = 2; i < argc; i++) {
        dama_error err;
        size_t size = 0;
        uint8_t *bytes = file_read(argv[i], SIZE_MAX, &size, &err);
        REQUIRE(bytes, "%s", err.message);
        fprintf(stderr, "%s\n", argv[i]);
        target_run(target, bytes, size);
        free(bytes);
    }
    return EXIT_SUCCESS;
}
