#include "stored.h"

#include "formats/binary.h"
#include "numbering.h"
#include "worth.h"

#include <string.h>
#include <zstd.h>

#define MAGIC "DAMA-END"

enum {
    VERSION = 1,
    FIELD = 8, /* the size of every number */
    BLOCK = 1 << 16,
    BLOCK_ROOM = ZSTD_COMPRESSBOUND(BLOCK),
    COMPRESSION = 9
};

/* The fields that follow the magic. */
enum {
    AT_VERSION = 1,
    AT_FINGERPRINT,
    AT_ENDING,
    AT_POSITIONS,
    AT_BLOCK_ENDS
};

struct stored {
    numbering numbering;
    uint8_t *file;
    _Atomic uint64_t *memory;
    _Atomic(int8_t *) blocks[]; /* each unpacked when it is first wanted */
};

static uint64_t field_of(const uint8_t *file, uint64_t which)
{
    return get_number(file + FIELD * which, FIELD);
}

static void set_field(uint8_t *file, uint64_t which, uint64_t number)
{
    put_number(file + FIELD * which, number, FIELD);
}

static uint64_t blocks_in(uint64_t positions)
{
    return (positions + BLOCK - 1) / BLOCK;
}

static size_t block_length(uint64_t positions, uint64_t block)
{
    uint64_t rest = positions - block * BLOCK;
    return rest < BLOCK ? rest : BLOCK;
}

static uint64_t header_size(uint64_t positions)
{
    return FIELD * (AT_BLOCK_ENDS + blocks_in(positions));
}

static uint64_t largest_file(uint64_t positions)
{
    return header_size(positions) + blocks_in(positions) * BLOCK_ROOM + FIELD;
}

static uint64_t block_start(const uint8_t *file, uint64_t positions, uint64_t block)
{
    return block ? field_of(file, AT_BLOCK_ENDS + block - 1) : header_size(positions);
}

static bool blocks_fill(const uint8_t *file, size_t size, uint64_t positions)
{
    if (size < header_size(positions) + FIELD)
        return false;
    for (uint64_t block = 0; block < blocks_in(positions); block++)
        if (block_start(file, positions, block) >= block_start(file, positions, block + 1))
            return false;
    return block_start(file, positions, blocks_in(positions)) == size - FIELD;
}

/* NULL if there is nothing wrong. */
static const char *fault_of(const uint8_t *file, size_t size, const table_rules *rules, ending e)
{
    uint64_t positions = numbering_size(rules->variant->topology, e);
    if (memcmp(file, MAGIC, size < FIELD ? size : FIELD) != 0)
        return "it is not an endgame table";
    if (size < FIELD * AT_BLOCK_ENDS ||
        get_number(file + size - FIELD, FIELD) != checksum_add_bytes(0, file, size - FIELD))
        return "it is damaged or incomplete";
    if (field_of(file, AT_VERSION) != VERSION)
        return "it is from a later release";
    if (field_of(file, AT_FINGERPRINT) != rules->fingerprint)
        return "it was made for other rules";
    if (field_of(file, AT_ENDING) != (uint64_t)ending_code(e) ||
        field_of(file, AT_POSITIONS) != positions)
        return "it holds another ending";
    return blocks_fill(file, size, positions) ? NULL : "it is damaged or incomplete";
}

stored *stored_open(const char *path, const table_rules *rules, ending e, _Atomic uint64_t *memory,
                    dama_error *err)
{
    uint64_t positions = numbering_size(rules->variant->topology, e);
    size_t size = 0;
    uint8_t *file = file_read(path, largest_file(positions), &size, err);
    if (!file)
        return NULL;

    const char *fault = fault_of(file, size, rules, e);
    stored *table =
        fault ? NULL : calloc(1, sizeof *table + blocks_in(positions) * sizeof *table->blocks);
    if (!table) {
        dama_fail(err, "%s: %s", path, fault ? fault : "out of memory");
        free(file);
        return NULL;
    }
    numbering_init(&table->numbering, rules->variant->topology, e);
    table->file = file;
    table->memory = memory;
    *memory += size;
    return table;
}

void stored_close(stored *table)
{
    if (!table)
        return;
    for (uint64_t block = 0; block < blocks_in(table->numbering.size); block++)
        free(table->blocks[block]);
    free(table->file);
    free(table);
}

/* The caller frees the result. */
static int8_t *unpack(const uint8_t *packed, size_t size, size_t length)
{
    int8_t *worths = malloc(length);
    if (worths && ZSTD_decompress(worths, length, packed, size) == length)
        return worths;
    free(worths);
    return NULL;
}

/* Of two threads that unpack the same block, the slower throws its copy away. */
static const int8_t *load_block(stored *table, uint64_t block)
{
    uint64_t positions = table->numbering.size, start = block_start(table->file, positions, block);
    int8_t *theirs = NULL;
    int8_t *ours =
        unpack(table->file + start, block_start(table->file, positions, block + 1) - start,
               block_length(positions, block));
    if (ours && atomic_compare_exchange_strong(&table->blocks[block], &theirs, ours)) {
        *table->memory += block_length(positions, block);
        return ours;
    }
    free(ours);
    return theirs;
}

int stored_worth(stored *table, const dama_position *position)
{
    uint64_t index = 0;
    if (!numbering_index(&table->numbering, position, &index))
        return WORTH_UNKNOWN;
    const int8_t *worths = table->blocks[index / BLOCK];
    if (!worths)
        worths = load_block(table, index / BLOCK);
    return worths ? worths[index % BLOCK] : WORTH_UNKNOWN;
}

typedef struct packing {
    const int8_t *worths;
    uint64_t positions;
    uint8_t *file;
} packing;

static uint8_t *room_for(const packing *p, uint64_t block)
{
    return p->file + header_size(p->positions) + block * BLOCK_ROOM;
}

/* Leaves the block in a room of its own, and its size where its end will go. */
static bool pack_block(void *work, uint64_t block)
{
    const packing *p = work;
    const int8_t *worths = p->worths + block * BLOCK;
    size_t length = block_length(p->positions, block);
    size_t size = ZSTD_compress(room_for(p, block), BLOCK_ROOM, worths, length, COMPRESSION);
    int8_t *again = ZSTD_isError(size) ? NULL : unpack(room_for(p, block), size, length);
    bool faithful = again && memcmp(again, worths, length) == 0;

    free(again);
    set_field(p->file, AT_BLOCK_ENDS + block, size);
    return faithful;
}

/* Closes the gaps between the blocks, and returns where the last one ends. */
static uint64_t join_blocks(const packing *p)
{
    uint64_t end = header_size(p->positions);
    for (uint64_t block = 0; block < blocks_in(p->positions); block++) {
        uint64_t size = field_of(p->file, AT_BLOCK_ENDS + block);
        memmove(p->file + end, room_for(p, block), size);
        set_field(p->file, AT_BLOCK_ENDS + block, end += size);
    }
    return end;
}

bool stored_write(const char *path, const table_rules *rules, ending e, const int8_t *worths,
                  const crew *c, uint64_t *size, dama_error *err)
{
    uint64_t positions = numbering_size(rules->variant->topology, e);
    packing p = { worths, positions, malloc(largest_file(positions)) };
    if (!p.file || !crew_run(c, pack_block, &p, blocks_in(positions))) {
        free(p.file);
        return dama_fail(err, "%s: out of memory to compress it", path);
    }

    uint64_t end = join_blocks(&p);
    memcpy(p.file, MAGIC, FIELD);
    set_field(p.file, AT_VERSION, VERSION);
    set_field(p.file, AT_FINGERPRINT, rules->fingerprint);
    set_field(p.file, AT_ENDING, (uint64_t)ending_code(e));
    set_field(p.file, AT_POSITIONS, positions);
    put_number(p.file + end, checksum_add_bytes(0, p.file, end), FIELD);
    *size = end + FIELD;
    bool written = file_replace(path, p.file, *size, err);
    free(p.file);
    return written;
}
