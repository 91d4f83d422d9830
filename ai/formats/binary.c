#include "binary.h"

#include "support/disk.h"
#include "support/memory.h"
#include "support/strbuf.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

uint64_t checksum_add_bytes(uint64_t sum, const void *bytes, size_t size)
{
    const uint8_t *next = bytes;
    sum = checksum_add(sum, size);
    for (; size >= 8; size -= 8, next += 8)
        sum = checksum_add(sum, get_number(next, 8));
    return checksum_add(sum, get_number(next, size));
}

static bool fail_for(const char *path, dama_error *err)
{
    return dama_fail(err, "%s: %s", path, strerror(errno));
}

static uint8_t *read_open_file(int file, const char *path, size_t size, dama_error *err)
{
    uint8_t *bytes = malloc(size + 1);
    for (size_t done = 0; bytes && done < size;) {
        ssize_t got = read(file, bytes + done, size - done);
        if (got <= 0) {
            dama_fail(err, "%s: %s", path, got ? strerror(errno) : "it shrank while being read");
            free(bytes);
            return NULL;
        }
        done += (size_t)got;
    }
    if (!bytes)
        dama_fail(err, "%s: out of memory", path);
    return bytes;
}

uint8_t *file_read(const char *path, size_t most, size_t *size, dama_error *err)
{
    /* Without O_NONBLOCK, opening a pipe would wait for a writer. */
    int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    struct stat status;
    uint8_t *bytes = NULL;

    if (file < 0 || fstat(file, &status) != 0)
        fail_for(path, err);
    else if (!S_ISREG(status.st_mode))
        dama_fail(err, "%s: it is not a regular file", path);
    else if ((uint64_t)status.st_size > most)
        dama_fail(err, "%s: it is too large for a file of its kind", path);
    else
        bytes = read_open_file(file, path, *size = (size_t)status.st_size, err);
    if (file >= 0)
        close(file);
    return bytes;
}

/* mkstemp() would keep the result from everyone but its owner. The caller frees `*name`. */
static int create_beside(const char *path, char **name)
{
    for (int i = 0;; i++) {
        free(*name);
        *name = strf("%s.%ld-%d" PART_EXTENSION, path, (long)getpid(), i);
        int file = *name ? open(*name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666) : -1;
        if (file >= 0 || errno != EEXIST)
            return file;
    }
}

bool file_replace(const char *path, const void *bytes, size_t size, dama_error *err)
{
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode))
        return dama_fail(err, "%s: it is not a regular file", path);

    autofree char *temporary = NULL;
    int file = create_beside(path, &temporary);
    if (file < 0)
        return fail_for(path, err);
    bool done = (disk_write_through(file, bytes, size) && rename(temporary, path) == 0) ||
                fail_for(path, err);
    close(file);
    if (done)
        disk_sync_folder_of(path);
    else
        unlink(temporary);
    return done;
}
