#include "dxp.h"

#include "hub_message.h"
#include "squares.h"

#include "support/clock.h"
#include "support/memory.h"
#include "support/strbuf.h"

enum {
    SQUARES = 50,
    MOST_SECONDS = 9999
};

static const char usual_start[] = "Wzzzzzzzzzzzzzzzzzzzzeeeeeeeeeewwwwwwwwwwwwwwwwwwww";

/* Reads fixed-width fields. After a failure it gives zeros, so only the end needs a check. */
typedef struct reader {
    const char *next;
    bool failed;
    dama_error *err;
} reader;

static void expected(reader *r, const char *what)
{
    if (!r->failed)
        dama_fail(r->err, "expected %s", what);
    r->failed = true;
    r->next = "";
}

static int read_number(reader *r, int width, const char *what)
{
    int number = 0;
    for (int i = 0; i < width; i++) {
        if (!g_ascii_isdigit(*r->next)) {
            expected(r, what);
            return 0;
        }
        number = 10 * number + (*r->next++ - '0');
    }
    return number;
}

/* Returns the place of the next letter in `choices`. */
static int read_choice(reader *r, const char *choices, const char *what)
{
    const char *found = *r->next ? strchr(choices, *r->next++) : NULL;
    if (!found)
        expected(r, what);
    return found ? (int)(found - choices) : 0;
}

static void read_name(reader *r, char name[DXP_NAME_LENGTH + 1])
{
    if (strlen(r->next) < DXP_NAME_LENGTH) {
        expected(r, "a name of 32 characters");
        return;
    }
    g_strlcpy(name, r->next, DXP_NAME_LENGTH + 1);
    g_strchomp(name);
    r->next += DXP_NAME_LENGTH;
}

static uint8_t read_square(reader *r, const reading_order *order)
{
    static const char what[] = "a square from 01 to 50";
    int number = read_number(r, 2, what);
    if (number >= 1 && number <= SQUARES)
        return order->cells[number - 1];
    expected(r, what);
    return 0;
}

static void read_request(reader *r, const dama_variant *variant, dxp_message *message)
{
    dxp_request *request = &message->request;
    request->version = read_number(r, 2, "a version of two digits");
    if (request->version != DXP_VERSION) {
        r->next = ""; /* the rest is in a layout unknown to us */
        return;
    }
    read_name(r, message->name);
    request->follower = (dama_side)read_choice(r, "WZ", "the follower's colour, W or Z");
    request->minutes = read_number(r, 3, "three digits for the minutes");
    request->moves = read_number(r, 3, "three digits for the number of moves");

    bool set_up = read_choice(r, "AB", "A for the usual start, or B and a position");
    if (!r->failed)
        r->failed =
            !letters_read(variant, set_up ? r->next : usual_start, 'z', &request->start, r->err);
    r->next = "";
}

static void read_move(reader *r, const dama_variant *variant, dxp_message *message)
{
    reading_order order = reading_order_of(variant->topology);
    dama_move *move = &message->move;
    message->seconds = read_number(r, 4, "four digits for the seconds");
    move->from = read_square(r, &order);
    move->to = read_square(r, &order);
    for (int left = read_number(r, 2, "two digits for the number of victims"); left > 0; left--)
        move->captured = dama_set_with(move->captured, read_square(r, &order));
}

static void read_fields(reader *r, const dama_variant *variant, dxp_message *message)
{
    switch (message->type) {
    case DXP_REQUEST:
        read_request(r, variant, message);
        break;
    case DXP_ACCEPT:
        read_name(r, message->name);
        message->code = read_number(r, 1, "a digit for the answer");
        break;
    case DXP_MOVE:
        read_move(r, variant, message);
        break;
    case DXP_END:
        message->code = read_number(r, 1, "a digit for the reason");
        if (message->code > DXP_I_WIN)
            message->code = DXP_NO_RESULT;
        message->last_game = read_choice(r, "01", "a stop code, 0 or 1");
        break;
    case DXP_CHAT:
    case DXP_TAKE_BACK_ANSWER: /* to nothing that Dama asked, so whatever it holds */
        message->chat = r->next;
        r->next = "";
        break;
    case DXP_TAKE_BACK:
        read_number(r, 3, "three digits for the move number");
        read_choice(r, "WZ", "a colour, W or Z");
        break;
    }
}

bool dxp_read(const dama_variant *variant, const char *text, dxp_message *message, dama_error *err)
{
    static const char types[] = "RAMECBK";
    reader r = { text, .err = err };
    *message = (dxp_message){
        .type = (dxp_type)types[read_choice(&r, types, "one of R, A, M, E, C, B and K first")],
    };
    read_fields(&r, variant, message);
    if (r.next[strspn(r.next, " \r\n")])
        expected(&r, "nothing after the last field");
    return !r.failed;
}

static char *write_request(const dama_variant *variant, const dxp_message *message)
{
    const dxp_request *request = &message->request;
    dama_text start = letters_write(variant, &request->start, 'z');
    bool usual = strcmp(start.text, usual_start) == 0;
    char follower = "WZ"[request->follower];
    return strf("R%02d%-32s%c%03d%03d%c%s", request->version, message->name, follower,
                request->minutes, request->moves, usual ? 'A' : 'B', usual ? "" : start.text);
}

static char *write_move(const dama_variant *variant, const dxp_message *message)
{
    reading_order order = reading_order_of(variant->topology);
    const dama_move *move = &message->move;
    strbuf text = { 0 };
    strbuf_addf(&text, "M%04d%02d%02d%02d", MIN(message->seconds, MOST_SECONDS),
                order.places[move->from] + 1, order.places[move->to] + 1,
                dama_set_count(move->captured));
    for (int place = 0; place < order.count; place++)
        if (dama_set_has(move->captured, order.cells[place]))
            strbuf_addf(&text, "%02d", place + 1);
    return strbuf_take(&text);
}

char *dxp_write(const dama_variant *variant, const dxp_message *message)
{
    switch (message->type) {
    case DXP_REQUEST:
        return write_request(variant, message);
    case DXP_ACCEPT:
        return strf("A%-32s%d", message->name, message->code);
    case DXP_MOVE:
        return write_move(variant, message);
    case DXP_END:
        return strf("E%d%d", message->code, message->last_game);
    case DXP_CHAT:
        return strf("C%s", excerpt_of(message->chat).text);
    default:
        return strf("K1");
    }
}

bool dxp_can_carry(const dama_variant *variant, dama_error *err)
{
    const dama_topology *board = variant->topology;
    return (board->width == 10 && board->height == 10 && board->count == SQUARES) ||
           dama_fail(err, "DXP knows only the 10x10 board of 50 squares, and %s is %dx%d with %d",
                     variant->name, board->width, board->height, board->count);
}

bool dxp_send(dxp_peer *peer, const dxp_message *message, dama_error *err)
{
    autofree char *text = dxp_write(peer->variant, message);
    return channel_send(&peer->channel, text, err);
}

/* As dxp_receive(), but also passes over `ignored` messages until the peer withdraws. */
static arrival receive(dxp_peer *peer, dxp_type ignored, wait_limit limit, dxp_message *message,
                       dama_error *err)
{
    do {
        dama_error why;
        arrival a = channel_receive(&peer->channel, limit, err);
        if (a != ARRIVED)
            return a;
        if (!dxp_read(peer->variant, peer->channel.message, message, &why)) {
            dama_fail(err, "sent the malformed message '%s': %s",
                      excerpt_of(peer->channel.message).text, why.message);
            return CUT_SHORT;
        }

        peer->has_withdrawn |= message->last_game;
        if (message->type == DXP_CHAT) {
            if (peer->chat)
                fprintf(peer->chat, "dama: the peer says: %s\n", excerpt_of(message->chat).text);
        } else if (message->type == DXP_TAKE_BACK) {
            if (!dxp_send(peer, &(dxp_message){ DXP_TAKE_BACK_ANSWER }, err))
                return CLOSED;
        } else if (message->type != DXP_TAKE_BACK_ANSWER &&
                   (message->type != ignored || message->last_game)) {
            return ARRIVED;
        }
    } while (clock_now() < limit.deadline);
    dama_fail(err, "did not answer in time");
    return TIMED_OUT;
}

arrival dxp_receive(dxp_peer *peer, wait_limit limit, dxp_message *message, dama_error *err)
{
    return receive(peer, DXP_CHAT, limit, message, err);
}

bool dxp_unexpected(const dxp_message *message, const char *wanted, dama_error *err)
{
    const char *sent = message->type == DXP_REQUEST  ? "a request for a game"
                       : message->type == DXP_ACCEPT ? "an answer to a request"
                       : message->type == DXP_MOVE   ? "a move"
                                                     : "the end of a game";
    return dama_fail(err, "sent %s instead of %s", sent, wanted);
}

bool dxp_request_game(dxp_peer *peer, const dxp_request *request, wait_limit limit, dama_error *err)
{
    dxp_message answer;
    /* Where both sides ended the last game at once, its answer to ours may still be on the way. */
    if (!dxp_send(peer, &(dxp_message){ DXP_REQUEST, DXP_OWN_NAME, *request }, err) ||
        receive(peer, DXP_END, limit, &answer, err) != ARRIVED)
        return false;
    if (answer.type != DXP_ACCEPT)
        return dxp_unexpected(&answer, "an answer to the request", err);
    return answer.code == DXP_ACCEPTED ||
           dama_fail(err, "declined the game, with code %d", answer.code);
}

const dama_move *dxp_legal_move(const dama_turn *turn, const dxp_message *message, dama_error *err)
{
    const dama_move *move = legal_move_like(turn, &message->move);
    if (message->type != DXP_MOVE)
        dxp_unexpected(message, "a move", err);
    else if (!move)
        dama_fail(err, "played an illegal move: %s",
                  hub_move_write(turn->variant, &message->move).text);
    return message->type == DXP_MOVE ? move : NULL;
}

bool dxp_end_game(dxp_peer *peer, const dxp_message *end, wait_limit limit, dama_error *err)
{
    dxp_message answer;
    return dxp_send(peer, end, err) && receive(peer, DXP_MOVE, limit, &answer, err) == ARRIVED &&
           (answer.type == DXP_END || dxp_unexpected(&answer, "the end of the game", err));
}
