#include "binary.h"

#include "support/disk.h"

uint64_t checksum_add_bytes(uint64_t sum, const void *bytes, size_t size)
{
    const uint8_t *next = bytes;
    sum = checksum_add(sum, size);
    for (; size >= 8; size -= 8, next += 8)
        sum = checksum_add(sum, get_number(next, 8));
    return checksum_add(sum, get_number(next, size));
}

bool file_fail(const char *path, dama_error *err)
{
    return dama_fail(err, "%s: %s", path, strerror(errno));
}

FILE *file_open(const char *path, bool to_write, size_t *size, dama_error *err)
{
    /* Without O_NONBLOCK, opening a pipe would wait for a writer. */
    int file = open(path, (to_write ? O_RDWR | O_CREAT : O_RDONLY) | O_CLOEXEC | O_NONBLOCK, 0666);
    struct stat status = { 0 };
    bool found = file >= 0 && fstat(file, &status) == 0;
    FILE *stream = NULL;

    if (found && !S_ISREG(status.st_mode))
        dama_fail(err, "%s: it is not a regular file", path);
    else if (!found || !(stream = fdopen(file, to_write ? "r+b" : "rb")))
        file_fail(path, err);
    if (!stream && file >= 0)
        close(file);
    *size = (size_t)status.st_size;
    return stream;
}

uint8_t *file_read(const char *path, size_t most, size_t *size, dama_error *err)
{
    FILE *file = file_open(path, false, size, err);
    if (!file)
        return NULL;
    uint8_t *bytes = *size <= most ? malloc(*size + 1) : NULL;
    if (!bytes) {
        dama_fail(err, "%s: %s", path,
                  *size > most ? "it is too large for a file of its kind" : "out of memory");
    } else if (fread(bytes, 1, *size, file) < *size) {
        dama_fail(err, "%s: %s", path,
                  ferror(file) ? strerror(errno) : "it shrank while being read");
        free(bytes);
        bytes = NULL;
    }
    fclose(file);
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
        return file_fail(path, err);
    bool done = (disk_write_through(file, bytes, size) && rename(temporary, path) == 0) ||
                file_fail(path, err);
    close(file);
    if (done)
        disk_sync_folder_of(path);
    else
        unlink(temporary);
    return done;
}
