/* A file of self-play games: an envelope, and then records for as long as it goes on. */
#include "games.h"

#include "formats/binary.h"

#include "support/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const file_format games_kind = { "DAMAGAME", 1, "a file of self-play games" };

static bool fail(const games_file *f, dama_error *err)
{
    return dama_fail(err, "%s: %s", f->path, strerror(errno));
}

static bool open_regular(games_file *f, const char *path, int flags, off_t *size, dama_error *err)
{
    struct stat status;
    int file = open(path, flags | O_CLOEXEC | O_NONBLOCK, 0666);
    *f = (games_file){ path, file < 0 ? NULL : fdopen(file, flags == O_RDONLY ? "rb" : "r+b") };
    if (!f->stream || fstat(file, &status) != 0) {
        fail(f, err);
        if (file >= 0 && !f->stream)
            close(file);
        return false;
    }
    *size = status.st_size;
    return S_ISREG(status.st_mode) || dama_fail(err, "%s: it is not a regular file", path);
}

static bool read_envelope(games_file *f, const variant_id *rules, dama_error *err)
{
    uint8_t bytes[HEADER_SIZE];
    size_t size = fread(bytes, 1, sizeof bytes, f->stream);
    f->offset = HEADER_SIZE;
    return ferror(f->stream) ? fail(f, err)
                             : header_check(bytes, size, &games_kind, rules, f->path, err);
}

bool games_open(games_file *f, const char *path, const variant_id *rules, dama_error *err)
{
    off_t size = 0;
    return open_regular(f, path, O_RDONLY, &size, err) && read_envelope(f, rules, err);
}

static bool count_games(games_file *f, size_t *count, dama_error *err)
{
    game_record *record = malloc(sizeof *record);
    games_status status = GAMES_FAILED;
    if (!record)
        return dama_fail(err, "out of memory");
    while ((status = games_read(f, record, err)) == GAMES_READ)
        ++*count;
    free(record);
    return status == GAMES_ENDED;
}

bool games_open_to_add(games_file *f, const char *path, const variant_id *rules, size_t *count,
                       dama_error *err)
{
    off_t size = 0;
    *count = 0;
    if (!open_regular(f, path, O_RDWR | O_CREAT, &size, err))
        return false;
    if (!disk_lock(fileno(f->stream), LOCK_EX))
        return dama_fail(err, "%s: another program is adding games to it", path);
    if (size == 0) {
        uint8_t bytes[HEADER_SIZE];
        header_write(bytes, &games_kind, rules);
        return games_add(f, bytes, sizeof bytes, err);
    }
    return read_envelope(f, rules, err) && count_games(f, count, err) &&
           games_seek(f, f->offset, err) &&
           (ftruncate(fileno(f->stream), f->offset) == 0 || fail(f, err));
}

void games_close(games_file *f)
{
    if (f->stream)
        fclose(f->stream);
    f->stream = NULL;
}

bool games_seek(games_file *f, off_t offset, dama_error *err)
{
    f->offset = offset;
    return fseeko(f->stream, offset, SEEK_SET) == 0 || fail(f, err);
}

bool games_damaged(const games_file *f, dama_error *err)
{
    return dama_fail(err, "%s: it is damaged near byte %lld", f->path, (long long)f->offset);
}

static games_status ran_out(const games_file *f, dama_error *err)
{
    if (!ferror(f->stream))
        return GAMES_ENDED;
    fail(f, err);
    return GAMES_FAILED;
}

games_status games_read(games_file *f, game_record *record, dama_error *err)
{
    uint8_t *body = record->bytes + RECORD_HEAD;
    if (fread(record->bytes, 1, RECORD_HEAD, f->stream) < RECORD_HEAD)
        return ran_out(f, err);

    size_t size = (size_t)get_number(record->bytes, 4);
    bool fits = size <= LONGEST_RECORD - RECORD_HEAD;
    size_t got = fits ? fread(body, 1, size, f->stream) : 0;
    /* A damaged length must not pass for the file's end, or the games after it would be cut off. */
    if (fits && got < size && !record_ends_within(record, got))
        return ran_out(f, err);
    if (got < size || !record_ends_at(record, size)) {
        games_damaged(f, err);
        return GAMES_FAILED;
    }
    record->size = RECORD_HEAD + size;
    f->offset += (off_t)record->size;
    return GAMES_READ;
}

bool games_add(games_file *f, const uint8_t *bytes, size_t size, dama_error *err)
{
    f->offset += (off_t)size;
    return (fwrite(bytes, 1, size, f->stream) == size && fflush(f->stream) == 0) || fail(f, err);
}
