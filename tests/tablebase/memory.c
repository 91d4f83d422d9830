/* The default memory for a build, under made-up /proc and /sys folders. */
#include "helpers.h"

#include "formats/binary.h"

#include "support/disk.h"

TestSuite(tablebase_memory, .timeout = 60);

#define MB_400 "419430400\n"
#define MB_200 "209715200\n"

static void put(const char *root, const char *name, const char *text)
{
    dama_text folder = text_of("%s/%s", root, name), path = folder;
    *strrchr(folder.text, '/') = '\0';
    cr_assert(disk_make_folders(folder.text, NULL) &&
              file_replace(path.text, text, strlen(text), NULL));
}

Test(tablebase_memory, is_three_quarters_of_a_containers_limit)
{
    static const struct {
        const char *rule, *groups, *files[2][2];
        uint64_t megabytes; /* 0 for what the machine alone gives */
    } rows[] = {
        { "v2, in a namespace", "0::/\n", { { "memory.max", MB_400 } }, 300 },
        { "v2, with no limit", "0::/\n", { { "memory.max", "max\n" } } },
        { "v2, a limit above its own",
          "0::/a/b\n",
          { { "a/b/memory.max", MB_400 }, { "a/memory.max", MB_200 } },
          150 },
        { "v2, another group's limit", "0::/a\n", { { "b/memory.max", MB_200 } } },
        { "v1, beside an empty v2",
          "5:cpu:/c\n4:memory:/a\n0::/\n",
          { { "memory/a/memory.limit_in_bytes", MB_400 },
            { "memory/c/memory.limit_in_bytes", MB_200 } },
          300 },
        { "v1, with only its own group mounted",
          "4:memory:/docker/1f\n",
          { { "memory/memory.limit_in_bytes", MB_200 } },
          150 },
        { "v1, with no limit",
          "4:memory:/\n",
          { { "memory/memory.limit_in_bytes", "9223372036854771712\n" } } },
    };
    uint64_t machine = dama_default_table_memory(scratch_folder());
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        dama_text root = text_of("%s/%zu", scratch_folder(), i);
        put(root.text, "proc/self/cgroup", rows[i].groups);
        for (size_t f = 0; f < 2 && rows[i].files[f][0]; f++)
            put(root.text, text_of("sys/fs/cgroup/%s", rows[i].files[f][0]).text,
                rows[i].files[f][1]);
        cr_expect_eq(dama_default_table_memory(root.text),
                     rows[i].megabytes ? rows[i].megabytes << 20 : machine, "%s", rows[i].rule);
    }
}
