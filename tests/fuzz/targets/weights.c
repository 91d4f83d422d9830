/* A file of the learned evaluation. Settings: the variant, and how the file is made of the input.
 *
 *   sealed   it gets its checksums
 *   filled   it is the fields, and then parameters that are repeated to fill a network
 *   tamed    with "filled", each parameter is brought within its limit
 *   search   the computer plays by it too
 *   games    it is self-play data instead; see selfplay.c
 *
 * Unless it is sealed or filled, the input is the file. */
#include "../checks.h"
#include "selfplay.h"

#include "eval/evaluator.h"
#include "formats/binary.h"

enum {
    MOST_VARIANTS = 64,
    POSITIONS = 4,
    FIELD_BYTES = 2 * FIELDS
};

/* A fingerprint takes longer than all the rest, so each is worked out once. */
static const variant_id *rules_of(const dama_variant *variant)
{
    static variant_id known[MOST_VARIANTS];
    variant_id *r = known;
    while (r->variant && r->variant != variant)
        r++;
    REQUIRE(r < known + MOST_VARIANTS - 1, "there are too many variants");
    REQUIRE(r->variant || variant_identify(r, variant, NULL), "out of memory");
    return r;
}

static void seal(uint8_t *bytes, size_t size)
{
    put_number(bytes + size - CHECKSUM_SIZE, checksum_add_bytes(0, bytes, size - CHECKSUM_SIZE),
               CHECKSUM_SIZE);
}

static void tame(uint8_t *parameters, const network_shape *shape)
{
    for (block b = 0; b < BLOCKS; b++) {
        int limit = block_limit(b);
        for (size_t i = shape->start[b]; i < shape->start[b + 1]; i++) {
            int value = (int16_t)get_number(parameters + 2 * i, 2);
            if (abs(value) > limit)
                put_number(parameters + 2 * i, (uint64_t)(value < 0 ? -limit : limit), 2);
        }
    }
}

static dama_text filled_file(const input *in, const variant_id *rules)
{
    uint8_t fields[FIELD_BYTES];
    input_repeat(in, 0, fields, sizeof fields);
    size_t width = (size_t)get_number(fields + 2 * FIELD_WIDTH, 2);
    network_shape shape;
    shape_init(&shape, rules->variant, is_width(width) ? width : CHUNK, false);

    size_t parameters_at = HEADER_SIZE + FIELD_BYTES;
    size_t size = parameters_at + 2 * shape.start[BLOCKS] + CHECKSUM_SIZE;
    uint8_t *bytes = malloc(size);
    REQUIRE(bytes, "out of memory");
    header_write(bytes, WEIGHTS_FILE, rules);
    memcpy(bytes + HEADER_SIZE, fields, sizeof fields);
    input_repeat(in, FIELD_BYTES, bytes + parameters_at, 2 * shape.start[BLOCKS]);
    if (input_says(in, "tamed"))
        tame(bytes + parameters_at, &shape);
    seal(bytes, size);

    dama_text path = fuzz_file("weights", bytes, size);
    free(bytes);
    return path;
}

static dama_text file_of(input *in, const variant_id *rules)
{
    if (input_says(in, "filled"))
        return filled_file(in, rules);
    if (input_says(in, "sealed") && in->size >= HEADER_SIZE) {
        seal((uint8_t *)in->text, HEADER_SIZE);
        seal((uint8_t *)in->text, in->size);
    }
    return fuzz_file("weights", in->text, in->size);
}

/* From a bare board to a full one, on which the sums are greatest. */
static dama_position scattered(const dama_topology *topology, uint64_t *random)
{
    dama_position position = { 0 };
    size_t in_four = 1 + random_below(random, 4);
    for (int i = 0; i < topology->count; i++) {
        if (random_below(random, 4) >= in_four)
            continue;
        dama_set *pieces = &position.pieces[random_below(random, 2)];
        *pieces = dama_set_with(*pieces, topology->order[i]);
        if (random_below(random, 2))
            position.kings = dama_set_with(position.kings, topology->order[i]);
    }
    return position;
}

/* Every machine must get the same score, whatever it scored before. */
static void check_scores(const dama_network *n, const dama_variant *variant, uint64_t *random)
{
    network_function *const *portable = n->forward;
    while (portable[1])
        portable++;
    accumulator running, fresh;
    accumulator_reset(n, &running);

    for (int i = 0; i < POSITIONS; i++) {
        dama_position position = scattered(variant->topology, random);
        accumulator_reset(n, &fresh);
        int32_t quick = n->forward[0](n, &running, &position),
                plain = (*portable)(n, &fresh, &position);
        REQUIRE(quick == plain, "%d is not %d in %s", quick, plain,
                dama_fen_write(variant, &position).text);
    }
}

static void check_network(const dama_network *n, const dama_variant *variant, input *in)
{
    check_scores(n, variant, &in->random);

    dama_weights weights = dama_setup_level(fuzz_setup(), variant, "master", NULL)->weights;
    dama_position position = scattered(variant->topology, &in->random);
    weights.network = n;
    int score = dama_evaluate(variant, &weights, &position).total;
    REQUIRE(abs(score) <= EVALUATION_LIMIT, "%d", score);

    dama_game *game = dama_game_new(variant, DAMA_STANDARD, NULL);
    REQUIRE(game, "out of memory");
    if (input_says(in, "search"))
        check_search(game, n, NULL);
    dama_game_free(game);
}

void fuzz_weights(input *in)
{
    const dama_variant *variant = input_variant(in);
    if (!variant)
        return;
    if (input_says(in, "games")) {
        fuzz_selfplay(in, rules_of(variant));
        return;
    }

    dama_error err = { "" };
    dama_text path = file_of(in, rules_of(variant));
    dama_network *n = network_load(path.text, rules_of(variant), &err);
    if (n)
        check_network(n, variant, in);
    else
        check_refusal(&err, path.text);
    dama_network_free(n);
}
