/* All that a peer sends over DXP. Settings: the variant; "initiate" to ask for the games; "deaf"
 * for a peer that cannot be written to; and "search", with which the peer's messages arrive while
 * Dama thinks. Without that it moves at random and at once, so that a game can go on. */
#include "../checks.h"

#include "dxp/engine.h"
#include "formats/binary.h"

#include <fcntl.h>

enum {
    GAMES = 2,
    MOST_PLIES = 12
};

static void check_message(const dama_variant *variant, const dxp_message *message)
{
    bool is_request = message->type == DXP_REQUEST;
    if (message->type == DXP_TAKE_BACK || message->type == DXP_CHAT ||
        (is_request && message->request.version != DXP_VERSION))
        return;
    if (is_request)
        check_position(variant, &message->request.start);

    dxp_message again;
    dama_error err;
    g_autofree char *text = dxp_write(variant, message);
    REQUIRE(dxp_read(variant, text, &again, &err), "%s: %s", text, err.message);
    REQUIRE(again.type == message->type && strcmp(again.name, message->name) == 0 &&
                again.code == message->code && again.last_game == message->last_game &&
                again.seconds == message->seconds && dama_move_equal(&again.move, &message->move) &&
                dama_position_equal(&again.request.start, &message->request.start),
            "%s", text);
}

/* Each from a copy of its own, so that a read past its end is seen. Returns how many are bad. */
static size_t check_messages(const dama_variant *variant, const char *bytes, size_t size)
{
    size_t malformed = 0;
    for (size_t at = 0; at < size; at += strnlen(bytes + at, size - at) + 1) {
        dxp_message message;
        char *text = strndup(bytes + at, size - at);
        REQUIRE(text, "out of memory");
        if (dxp_read(variant, text, &message, NULL))
            check_message(variant, &message);
        else
            malformed++;
        free(text);
    }
    return malformed;
}

static void check_printable(const char *text)
{
    for (const char *c = text; *c; c++)
        REQUIRE(*c == '\n' || (*c >= ' ' && *c <= '~'), "%s", text);
}

static void converse(dxp_engine *e, const input *in, const char *sent_path)
{
    char *printed = NULL;
    size_t size = 0;
    int from = open(fuzz_file("received", in->text, in->size).text, O_RDONLY);
    int to = open(sent_path, input_says(in, "deaf") ? O_RDONLY : O_WRONLY);
    dama_error err = { "" };
    e->results = e->peer.chat = open_memstream(&printed, &size);
    e->peer.channel = channel_open(from, to, DXP_FRAMING);
    REQUIRE(e->results, "out of memory");

    REQUIRE(dxp_engine_play(e, &err) || e->offence.message[0] || e->failure.message[0],
            "it failed without a cause");
    fclose(e->results);
    check_printable(printed);
    check_printable(err.message);
    channel_close(&e->peer.channel);
    free(printed);
}

void fuzz_dxp(input *in)
{
    const dama_variant *variant = input_variant(in);
    if (!variant || !dxp_can_carry(variant, NULL))
        return;
    check_messages(variant, in->text, in->size);

    option given[] = {
        { "level", input_says(in, "search") ? "easy" : "random" },
        { "games", .number = GAMES },
        { "max-plies", .number = MOST_PLIES },
        { "seed" },
        { "initiate" },
    };
    options o = { given, input_says(in, "initiate") ? 5 : 4 };
    dxp_engine e = { &o, { variant }, .start = variant->start };
    dama_error err;
    REQUIRE(strength_choose(&e.strength, fuzz_setup(), variant, given[0].text, &err), "%s",
            err.message);
    rein_in(&e.strength.level);

    dama_text path = fuzz_file("sent", "", 0);
    size_t size = 0;
    converse(&e, in, path.text);
    char *sent = (char *)file_read(path.text, SIZE_MAX, &size, NULL);
    REQUIRE(sent && !check_messages(variant, sent, size), "Dama sent a malformed message");
    free(sent);
}
