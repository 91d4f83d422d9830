/* How much memory this process may take. Neither libc nor GLib knows a container's limit. */
#include <dama/private/tablebase.h>

#include "support/memory.h"
#include "support/strbuf.h"

#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

static uint64_t lesser(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

/* A missing file is no limit, and nor is the word "max". */
static uint64_t limit_in(const char *path)
{
    FILE *file = path ? fopen(path, "re") : NULL;
    char text[32] = "", *end = text;
    if (!file)
        return UINT64_MAX;
    uint64_t bytes = fgets(text, sizeof text, file) ? strtoull(text, &end, 10) : 0;
    fclose(file);
    return end > text ? bytes : UINT64_MAX;
}

/* The limits of the groups above it bind too. A container may see just its own, at the top. */
static uint64_t limit_of_group(const char *root, const char *mount, char *group, const char *name)
{
    uint64_t bytes = UINT64_MAX;
    for (char *end = group + strcspn(group, "\n"); end; end = strrchr(group, '/')) {
        *end = '\0';
        autofree char *path = strf("%s/sys/fs/cgroup%s%s/%s", root, mount, group, name);
        bytes = lesser(bytes, limit_in(path));
    }
    return bytes;
}

/* Each line is ID:CONTROLLERS:GROUP. That of cgroup v2 names no controllers. */
static uint64_t cgroup_limit(const char *root)
{
    autofree char *path = strf("%s/proc/self/cgroup", root), *line = NULL;
    FILE *file = path ? fopen(path, "re") : NULL;
    uint64_t bytes = UINT64_MAX;
    if (!file)
        return bytes;
    for (size_t room = 0; getline(&line, &room, file) > 0;) {
        char *v1 = strstr(line, ":memory:"), *group = strchr(line, '/');
        if (group && strncmp(line, "0::", 3) == 0)
            bytes = lesser(bytes, limit_of_group(root, "", group, "memory.max"));
        else if (group && v1)
            bytes = lesser(bytes, limit_of_group(root, "/memory", group, "memory.limit_in_bytes"));
    }
    fclose(file);
    return bytes;
}

uint64_t dama_default_table_memory(const char *root)
{
    long pages = sysconf(_SC_PHYS_PAGES), page_size = sysconf(_SC_PAGESIZE);
    uint64_t machine = pages > 0 ? (uint64_t)pages * (uint64_t)page_size : UINT64_MAX;
    uint64_t bytes = lesser(machine, cgroup_limit(root)) / 4 * 3;
    struct rlimit limit;
    return getrlimit(RLIMIT_AS, &limit) == 0 ? lesser(bytes, limit.rlim_cur) : bytes;
}
