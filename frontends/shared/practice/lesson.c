/* A topic takes the first diagram of the help that shows it. Failing that, a few pieces are
 * scattered until the variant's own generator gives such a move, so no rule is assumed. */
#include "lesson.h"

#include "shared/text/i18n.h"
#include "shared/text/movetext.h"

#include "support/memory.h"
#include "support/random.h"
#include "support/strbuf.h"

#include <dama/private/turn.h>

enum {
    MOST_SCATTERINGS = 200000,
    DRAWS_FOR_A_CELL = 3 /* of which the nearest to the centre is taken */
};

static const struct {
    const char *heading;
    bool by_king;
    int victims;   /* of the move: so many, or for 2 at least so many */
    int own, foes; /* pieces to scatter */
} topics[LESSON_TOPICS] = {
    [LESSON_MOVE] = { N_("Moving"), false, 0, 1, 2 },
    [LESSON_CAPTURE] = { N_("Capturing"), false, 1, 1, 2 },
    [LESSON_SEVERAL] = { N_("Several captures"), false, 2, 1, 3 },
    [LESSON_CHOICE] = { N_("The choice of capture"), false, 2, 2, 3 },
    [LESSON_CROWNING] = { N_("Crowning"), false, 0, 1, 2 },
    [LESSON_KING] = { N_("The king"), true, 0, 1, 2 },
    [LESSON_KING_CAPTURE] = { N_("The king captures"), true, 1, 1, 2 },
};

static int victims_of(const dama_move *move)
{
    return dama_set_count(move->captured);
}

static void set_turn(dama_turn *turn, const dama_variant *variant, const dama_position *position)
{
    if (!dama_turn_set(turn, variant, position))
        allocated(NULL);
}

/* A smaller capture by another piece, which would be legal if the mover were not there. */
static bool find_rival(const dama_turn *turn, const dama_move *move, dama_move *rival)
{
    dama_position without = turn->position;
    dama_set mover = dama_set_with(DAMA_EMPTY_SET, move->from);
    dama_turn others = { 0 };
    without.pieces[without.turn] = dama_set_minus(without.pieces[without.turn], mover);
    without.kings = dama_set_minus(without.kings, mover);
    set_turn(&others, turn->variant, &without);

    *rival = others.legal.count ? others.legal.moves[0] : (dama_move){ 0 };
    dama_turn_free(&others);
    return victims_of(rival) > 0 && victims_of(rival) < victims_of(move) &&
           rival->to != move->from && !dama_set_any(dama_set_and(rival->captured, move->captured));
}

static bool is_of_the_kind(lesson_topic topic, const dama_position *start, const dama_move *move)
{
    int victims = victims_of(move) < 2 ? victims_of(move) : 2;
    return dama_set_has(start->kings, move->from) == topics[topic].by_king &&
           victims == topics[topic].victims && move->crowns == (topic == LESSON_CROWNING);
}

bool lesson_accepts(const lesson_step *step, const dama_move *move)
{
    return step->topic == LESSON_CHOICE ? victims_of(move) > 0
                                        : is_of_the_kind(step->topic, &step->start, move);
}

/* A king is to do what a man cannot: go far, or else go backwards. */
static bool is_kingly(const dama_variant *variant, dama_side side, const dama_move *move)
{
    const dama_topology *topology = variant->topology;
    int victim = victims_of(move) ? dama_set_first(move->captured) : move->to;
    int ahead = dama_rank_for(topology, side, victim) - dama_rank_for(topology, side, move->from);
    if (variant->facts->king_range != DAMA_SHORT)
        return abs(ahead) > 2;
    return ahead < 0 || !(variant->facts->king.moves & (DAMA_BACKWARD | DAMA_BACKWARD_DIAGONAL));
}

static bool is_ongoing(const dama_turn *turn)
{
    const dama_variant *variant = turn->variant;
    return variant->outcome(variant, DAMA_STANDARD, &turn->position, (dama_draw_state){ 0 }, true)
               .result == DAMA_ONGOING;
}

static bool shows(lesson_topic topic, const dama_turn *turn, const dama_move *move)
{
    dama_move rival;
    return is_of_the_kind(topic, &turn->position, move) && is_ongoing(turn) &&
           (!topics[topic].by_king || is_kingly(turn->variant, turn->position.turn, move)) &&
           (victims_of(move) < 2 || find_rival(turn, move, &rival) == (topic == LESSON_CHOICE));
}

static bool take_diagram(lesson_step *step, dama_turn *turn, const dama_variant *variant)
{
    const dama_passage *passage = dama_variant_help(variant, i18n_language())->passages;
    for (; passage->text || passage->fen; passage++) {
        dama_route route;
        if (!movetext_read_diagram(variant, passage, &step->start, &route) || !route.length ||
            step->start.turn != variant->start.turn)
            continue;
        set_turn(turn, variant, &step->start);
        if (dama_move_read(turn, passage->move, &step->move, NULL) &&
            shows(step->topic, turn, &step->move)) {
            step->help = passage->text;
            return true;
        }
    }
    return false;
}

static int off_centre(const dama_topology *topology, int cell)
{
    return abs(2 * topology->square[cell].x + 1 - topology->width) +
           abs(2 * topology->square[cell].y + 1 - topology->height);
}

static int central_cell(const dama_topology *topology, uint64_t *seed)
{
    int best = DAMA_NO_CELL;
    for (int i = 0; i < DRAWS_FOR_A_CELL; i++) {
        int cell = topology->order[random_below(seed, (size_t)topology->count)];
        if (i == 0 || off_centre(topology, cell) < off_centre(topology, best))
            best = cell;
    }
    return best;
}

/* False if a piece fell on another, or where it would be crowned. */
static bool scatter(lesson_step *step, const dama_variant *variant, uint64_t *seed)
{
    dama_position *p = &step->start;
    *p = (dama_position){ .turn = variant->start.turn };
    for (int i = 0; i < topics[step->topic].own + topics[step->topic].foes; i++) {
        dama_side side = i < topics[step->topic].own ? p->turn : dama_opponent(p->turn);
        int cell = central_cell(variant->topology, seed);
        if (dama_set_has(dama_set_or(dama_occupied(p), variant->topology->far_row[side]), cell))
            return false;
        p->pieces[side] = dama_set_with(p->pieces[side], cell);
    }
    if (topics[step->topic].by_king)
        p->kings = p->pieces[p->turn];
    return true;
}

static bool take_central_move(lesson_step *step, dama_turn *turn, const dama_variant *variant)
{
    const dama_topology *topology = variant->topology;
    bool found = false;
    set_turn(turn, variant, &step->start);
    for (size_t i = 0; i < turn->legal.count; i++) {
        const dama_move *move = &turn->legal.moves[i];
        if (shows(step->topic, turn, move) &&
            (!found || off_centre(topology, move->to) < off_centre(topology, step->move.to))) {
            step->move = *move;
            found = true;
        }
    }
    return found;
}

static bool find_step(lesson_step *step, dama_turn *turn, const dama_variant *variant)
{
    uint64_t seed = step->topic;
    if (topics[step->topic].by_king && variant->facts->goal == DAMA_GOAL_FIRST_KING)
        return false;
    step->start = variant->start;
    if ((step->topic == LESSON_MOVE && take_central_move(step, turn, variant)) ||
        take_diagram(step, turn, variant))
        return true;
    for (int i = 0; i < MOST_SCATTERINGS; i++)
        if (scatter(step, variant, &seed) && take_central_move(step, turn, variant))
            return true;
    return false;
}

lesson lesson_for(const dama_variant *variant)
{
    lesson made = { 0 };
    dama_turn turn = { 0 };
    bool crowns =
        dama_set_any(dama_set_or(variant->topology->far_row[0], variant->topology->far_row[1]));
    for (lesson_topic topic = 0; topic < (crowns ? LESSON_TOPICS : LESSON_CROWNING); topic++) {
        made.steps[made.count] = (lesson_step){ topic };
        made.count += find_step(&made.steps[made.count], &turn, variant);
    }
    dama_turn_free(&turn);
    return made;
}

const char *lesson_heading(const lesson_step *step)
{
    return _(topics[step->topic].heading);
}

static const char *about_moving(const dama_facts *facts)
{
    if (facts->man.moves == DAMA_FORWARD_DIAGONAL)
        return _("A man moves diagonally forward, to a free square.");
    if (facts->man.moves == (DAMA_FORWARD | DAMA_SIDEWAYS))
        return _("A man moves forward or sideways, to a free square.");
    return _("Choose a man to see where it can go.");
}

static char *about_capturing(const dama_variant *variant, const lesson_step *step)
{
    dama_turn turn = { 0 };
    bool is_compulsory = true;
    set_turn(&turn, variant, &step->start);
    for (size_t i = 0; i < turn.legal.count; i++)
        is_compulsory &= victims_of(&turn.legal.moves[i]) > 0;
    dama_turn_free(&turn);
    return strf("%s %s%s%s", _("Capture a piece: jump over it, to the free square behind it."),
                variant->facts->man.captures & (DAMA_BACKWARD | DAMA_BACKWARD_DIAGONAL)
                    ? _("A man may capture backwards too.")
                    : _("A man never captures backwards."),
                is_compulsory ? " " : "", is_compulsory ? _("If you can capture, you must.") : "");
}

static char *about_choosing(const dama_variant *variant, const lesson_step *step)
{
    const char *outranked = dama_variant_help(variant, i18n_language())->outranked;
    dama_turn turn = { 0 };
    dama_move rival;
    set_turn(&turn, variant, &step->start);
    bool is_free = find_rival(&turn, &step->move, &rival) && dama_turn_allows(&turn, &rival);
    dama_turn_free(&turn);
    if (is_free)
        return strf("%s", _("Two of your pieces can capture. You may choose either."));
    return strf(_("Two of your pieces can capture, but %s."),
                outranked ? _(outranked) : _("you must take the most pieces"));
}

char *lesson_task(const dama_variant *variant, const lesson_step *step)
{
    const dama_facts *facts = variant->facts;
    bool is_short = facts->king_range == DAMA_SHORT;
    switch (step->topic) {
    case LESSON_MOVE:
        return strf("%s %s", about_moving(facts), _("Move any of your men."));
    case LESSON_CAPTURE:
        return about_capturing(variant, step);
    case LESSON_SEVERAL:
        return strf("%s", _("A piece that can jump again goes on. Take several in one move."));
    case LESSON_CHOICE:
        return about_choosing(variant, step);
    case LESSON_CROWNING:
        return strf("%s", _("Bring a man to the far row, where it becomes a king."));
    case LESSON_KING:
        return strf("%s", is_short ? _("A king goes one square at a time. Move yours.")
                                   : _("A king goes as far as the way is free. Move yours."));
    default:
        return strf("%s", is_short ? _("A king captures a piece next to it. Take one.")
                                   : _("A king captures from any distance. Take a piece."));
    }
}

const char *lesson_goal(const dama_variant *variant)
{
    static const char *const goals[] = {
        [DAMA_GOAL_CAPTURE_ALL] = N_("To win, take or block all of the other side's pieces."),
        [DAMA_GOAL_LOSE_ALL] = N_("To win, lose all of your pieces, or be left with no move."),
        [DAMA_GOAL_FIRST_KING] = N_("To win, be the first to make a king."),
    };
    return _(goals[variant->facts->goal]);
}
