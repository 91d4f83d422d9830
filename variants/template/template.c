/* A variant to start from: checkers on 6x6, where a man must capture before a king may.
 * docs/variants.md explains each part. Copy it anywhere, then:
 *
 *     cc -O2 -shared -fPIC -o template.so template.c $(pkg-config --cflags --libs dama)
 *     DAMA_PATH=$PWD dama check-variant template
 */
#include <dama/kit.h>

/* A rule of this variant's own is a hook. Only captures of the highest rank are legal. */
static uint64_t man_before_king(const dama_topology *topology, const dama_position *position,
                                const dama_route *route)
{
    (void)topology;
    return !dama_set_has(position->kings, route->from);
}

static const dama_rules rules = {
    .facts = {
        .board = { .width = 6, .height = 6, .squares = DAMA_DARK_SQUARES,
                   .notation = DAMA_ALGEBRAIC },
        .start = "W:Wa1-f2:Ba5-f6",
        .goal = DAMA_GOAL_CAPTURE_ALL,
        .man = { .moves = DAMA_FORWARD_DIAGONAL, .captures = DAMA_FORWARD_DIAGONAL },
        .king = { .moves = DAMA_DIAGONAL, .captures = DAMA_DIAGONAL },
        .king_range = DAMA_SHORT,
        .removal = DAMA_REMOVE_AT_END,
    },
    .promotion = DAMA_CROWN_AND_STOP,
    .draws = DAMA_UNDER_BOTH(.repetitions = 3, .counts = { { DAMA_NO_PROGRESS, .plies = 40 } }),
    .hooks = { .rank = man_before_king },
};

/* This compiles a move generator for exactly these rules. */
#define DAMA_KIT_RULES rules
#include <dama/kit/module.h>

static const dama_passage how_to_play[] = {
    { .heading = "The game",
      .text = "Checkers on a small board. If a man can capture, no king may.",
      .fen = "W:Wb2,Kd2:Bc3",
      .move = "b2xd4" },
    { 0 },
};

static const dama_help help[] = {
    { "en", "Template", how_to_play, .outranked = "a man must capture before a king" },
    { 0 },
};

const dama_variant dama_module = {
    DAMA_KIT_VARIANT,
    .name = "template",
    .help = help,
    .perfts = (const dama_known_perft[]){ { .depth = 2, .nodes = 25 }, { 0 } },
};
