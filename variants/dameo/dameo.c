/* Dameo: whole lines of men advance together, and all captures are along rows and columns. */
#include <dama/kit.h>

/* A line's advance is its rear man hopping over the others to the front. */
static dama_set advance_lines(const dama_topology *topology, const dama_position *position,
                              int from, dama_set usual)
{
    dama_set men = dama_men_of(position, position->turn);
    unsigned ahead = dama_directions_for(position->turn, DAMA_FORWARD | DAMA_FORWARD_DIAGONAL);
    for (int direction = 0; dama_set_has(men, from) && direction < DAMA_DIRECTIONS; direction++) {
        int front = ahead >> direction & 1 ? from : DAMA_NO_CELL;
        while (front != DAMA_NO_CELL && dama_set_has(men, front))
            front = topology->square[front].neighbour[direction];
        if (front != DAMA_NO_CELL && !dama_set_has(dama_occupied(position), front))
            usual = dama_set_with(usual, front);
    }
    return usual;
}

static const char *misfit(const dama_facts *facts)
{
    unsigned ahead = DAMA_FORWARD | DAMA_FORWARD_DIAGONAL;
    if (facts->board.squares != DAMA_ALL_SQUARES || (facts->man.moves & ahead) != ahead)
        return "line moves need all squares in play, and men that move straight and diagonally "
               "forward";
    return NULL;
}

static const dama_rules rules = {
    .facts = {
        .board = { 8, 8, DAMA_ALL_SQUARES, DAMA_ALGEBRAIC },
        .start = "W:Wa1-h1,b2-g2,c3-f3:Bc6-f6,b7-g7,a8-h8",
        .man = { .moves = DAMA_FORWARD | DAMA_FORWARD_DIAGONAL, .captures = DAMA_ORTHOGONAL },
        .king = { .moves = DAMA_ANY_DIRECTION, .captures = DAMA_ORTHOGONAL },
        .king_range = DAMA_LONG,
    },
    .draws = DAMA_UNDER_BOTH(.repetitions = 3, .counts = {
        { DAMA_NO_PROGRESS, 50 },
        { DAMA_ENDING_LIMIT, 4, .against_lone_king = { .most = 1, .kings = 1 } },
    }),
    .hooks = { .quiet_targets = advance_lines, .misfit = misfit },
};

#define DAMA_KIT_RULES rules
#include <dama/kit/module.h>

static const dama_passage how_to_play[] = {
    { "The board",
      "Christian Freeling's game uses all 64 squares, with eighteen men a side. White opens.",
      "W:Wa1-h1,b2-g2,c3-f3:Bc6-f6,b7-g7,a8-h8" },
    { "Men and lines",
      "A man steps straight or diagonally forward. An unbroken line of your men that points in one "
      "of those directions may advance a square as a whole. Enter that as its rear man going to "
      "the square in front.",
      "W:Wd2,d3,d4:Bg7", "d2-d5" },
    { "Captures",
      "All captures are along rows and columns, and men capture in all four of those directions. "
      "You must take the most pieces. Victims are lifted when the move is over.",
      "W:Wd4:Bd3,e2,g7", "d4xf2" },
    { "Kings", "A man is crowned when its move ends on the last row. A king moves like a queen in "
               "chess, but captures only along rows and columns, from any distance." },
    { "Winning and drawing", "A player who cannot move has lost. The game is drawn when a position "
                             "stands for the third time, after 25 moves each by kings alone with "
                             "no capture, and after 2 moves each of king against king." },
    { "Strategy", "A line brings a man from the back to the front in one move, so keep your men "
                  "connected. Two kings beat one, and so a small lead is enough." },
    { 0 },
};

static const dama_help help[] = {
    { "en", "Dameo", how_to_play },
    { 0 },
};

const dama_variant dama_module = {
    DAMA_KIT_VARIANT,
    .name = "dameo",
    .perfts = (const dama_known_perft[]){ { NULL, 1, 52 }, { 0 } },
    .help = help,
};
