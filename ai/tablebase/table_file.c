#include "table_file.h"

#include "formats/header.h"
#include "index.h"

#include <string.h>
#include <zstd.h>

#define TABLE_FORMAT (&(const file_format){ "DAMA-END", 2, "an endgame table" })
/* Format 1 has only this and the fingerprint before its ending. */
#define FORMAT_1 "DAMA-END\1\0\0\0\0\0\0"

enum {
    FIELD = 8, /* the size of every number */
    BLOCK = 1 << 16,
    BLOCK_ROOM = ZSTD_COMPRESSBOUND(BLOCK),
    COMPRESSION = 9,
    SOURCE_AT = HEADER_SIZE,
    FIELDS_AT = SOURCE_AT + FIELD,
    FORMAT_1_FIELDS_AT = sizeof FORMAT_1 + FIELD
};

enum {
    AT_ENDING,
    AT_POSITIONS,
    AT_BLOCK_ENDS
};

/* A whole file in memory. */
typedef struct image {
    uint8_t *bytes;
    size_t size, fields_at;
    uint64_t positions;
} image;

struct table_file {
    image file;
    table_index index;
    _Atomic uint64_t *memory;
    _Atomic(int8_t *) blocks[]; /* each decompressed when it is first wanted */
};

static uint64_t field_of(const image *file, uint64_t which)
{
    return get_number(file->bytes + file->fields_at + FIELD * which, FIELD);
}

static void set_field(const image *file, uint64_t which, uint64_t number)
{
    put_number(file->bytes + file->fields_at + FIELD * which, number, FIELD);
}

static uint64_t block_count(const image *file)
{
    return (file->positions + BLOCK - 1) / BLOCK;
}

static size_t block_length(const image *file, uint64_t block)
{
    uint64_t rest = file->positions - block * BLOCK;
    return rest < BLOCK ? rest : BLOCK;
}

static uint64_t block_start(const image *file, uint64_t block)
{
    return block ? field_of(file, AT_BLOCK_ENDS + block - 1)
                 : file->fields_at + FIELD * (AT_BLOCK_ENDS + block_count(file));
}

static uint64_t largest_size(const image *file)
{
    return block_start(file, 0) + block_count(file) * BLOCK_ROOM + CHECKSUM_SIZE;
}

static bool blocks_fill(const image *file)
{
    if (file->size < block_start(file, 0) + CHECKSUM_SIZE)
        return false;
    for (uint64_t block = 0; block < block_count(file); block++)
        if (block_start(file, block) >= block_start(file, block + 1))
            return false;
    return block_start(file, block_count(file)) == file->size - CHECKSUM_SIZE;
}

/* The caller frees the bytes, whether this succeeds or not. */
static bool read_image(image *file, const char *path, const table_rules *rules, ending e,
                       dama_error *err)
{
    variant_id id = { rules->variant, rules->fingerprint };
    *file = (image){ .fields_at = FIELDS_AT, .positions = index_size(rules->variant, e) };
    if (!(file->bytes = file_read(path, largest_size(file), &file->size, err)))
        return false;
    if (file->size >= FORMAT_1_FIELDS_AT && memcmp(file->bytes, FORMAT_1, sizeof FORMAT_1) == 0 &&
        ends_in_checksum(file->bytes, file->size))
        file->fields_at = FORMAT_1_FIELDS_AT;
    else if (!checked_verify(file->bytes, file->size, TABLE_FORMAT, &id, path, err))
        return false;

    if (file->size >= file->fields_at + FIELD * AT_BLOCK_ENDS &&
        (field_of(file, AT_ENDING) != (uint64_t)ending_code(e) ||
         field_of(file, AT_POSITIONS) != file->positions))
        return dama_fail(err, "%s: it holds another ending", path);
    return blocks_fill(file) || dama_fail(err, "%s: it is damaged or incomplete", path);
}

table_file *table_file_open(const char *path, table_set *set, ending e, bool *stale,
                            dama_error *err)
{
    image file;
    table_file *table = NULL;
    bool sound = read_image(&file, path, &set->rules, e, err);
    *stale = sound && (file.fields_at != FIELDS_AT ||
                       get_number(file.bytes + SOURCE_AT, FIELD) != set->rules.source);
    if (sound && !*stale &&
        !(table = calloc(1, sizeof *table + block_count(&file) * sizeof *table->blocks)))
        dama_fail(err, "%s: out of memory", path);
    if (!table) {
        free(file.bytes);
        return NULL;
    }
    table->file = file;
    table->memory = &set->memory;
    set->memory += file.size;
    index_init(&table->index, set->rules.variant, e);
    return table;
}

void table_file_close(table_file *table)
{
    if (!table)
        return;
    for (uint64_t block = 0; block < block_count(&table->file); block++)
        free(table->blocks[block]);
    free(table->file.bytes);
    free(table);
}

static bool unpack_block(const image *file, uint64_t block, int8_t *values)
{
    uint64_t start = block_start(file, block), length = block_length(file, block);
    return ZSTD_decompress(values, length, file->bytes + start,
                           block_start(file, block + 1) - start) == length;
}

void table_file_unpack(const char *path, const table_rules *rules, ending e, int8_t *values)
{
    image file;
    if (read_image(&file, path, rules, e, NULL))
        for (uint64_t block = 0; block < block_count(&file); block++)
            unpack_block(&file, block, values + block * BLOCK);
    free(file.bytes);
}

/* Of two threads that load the same block, the slower throws its copy away. */
static const int8_t *load_block(table_file *table, uint64_t block)
{
    size_t length = block_length(&table->file, block);
    int8_t *ours = malloc(length), *theirs = NULL;
    if (ours && unpack_block(&table->file, block, ours) &&
        atomic_compare_exchange_strong(&table->blocks[block], &theirs, ours)) {
        *table->memory += length;
        return ours;
    }
    free(ours);
    return theirs;
}

bool table_file_value(table_file *table, const dama_position *position, int *value)
{
    uint64_t index = 0;
    if (!index_of_position(&table->index, position, &index))
        return true;
    const int8_t *values = table->blocks[index / BLOCK];
    if (!values && !(values = load_block(table, index / BLOCK)))
        return false;
    *value = (int)values[index % BLOCK];
    return true;
}

typedef struct packing {
    image file;
    const int8_t *values;
} packing;

static uint8_t *room_for(const image *file, uint64_t block)
{
    return file->bytes + block_start(file, 0) + block * BLOCK_ROOM;
}

/* Leaves the block in a room of its own, and its size where its end will go. */
static bool pack_block(void *work, uint64_t block, int thread)
{
    (void)thread;
    const packing *p = work;
    const int8_t *values = p->values + block * BLOCK;
    uint8_t *room = room_for(&p->file, block);
    size_t length = block_length(&p->file, block);
    size_t size = ZSTD_compress(room, BLOCK_ROOM, values, length, COMPRESSION);
    int8_t again[BLOCK];

    set_field(&p->file, AT_BLOCK_ENDS + block, size);
    return !ZSTD_isError(size) && ZSTD_decompress(again, length, room, size) == length &&
           memcmp(again, values, length) == 0;
}

/* Closes the gaps between the blocks, and returns where the last one ends. */
static uint64_t join_blocks(const image *file)
{
    uint64_t end = block_start(file, 0);
    for (uint64_t block = 0; block < block_count(file); block++) {
        uint64_t size = field_of(file, AT_BLOCK_ENDS + block);
        memmove(file->bytes + end, room_for(file, block), size);
        set_field(file, AT_BLOCK_ENDS + block, end += size);
    }
    return end;
}

bool table_file_write(const char *path, const table_rules *rules, ending e, const int8_t *values,
                      const dama_threads *threads, uint64_t *size, dama_error *err)
{
    image file = { .fields_at = FIELDS_AT, .positions = index_size(rules->variant, e) };
    if (!(file.bytes = malloc(largest_size(&file))) ||
        !dama_parallel_for(threads, block_count(&file), pack_block, &(packing){ file, values })) {
        free(file.bytes);
        return dama_fail(err, "%s: out of memory to compress it", path);
    }

    *size = join_blocks(&file) + CHECKSUM_SIZE;
    put_number(file.bytes + SOURCE_AT, rules->source, FIELD);
    set_field(&file, AT_ENDING, (uint64_t)ending_code(e));
    set_field(&file, AT_POSITIONS, file.positions);
    bool done = checked_write(path, file.bytes, *size, TABLE_FORMAT,
                              &(variant_id){ rules->variant, rules->fingerprint }, err);
    free(file.bytes);
    return done;
}
