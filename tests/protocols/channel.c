#include "support/testing.h"

#include "native/protocols/network.h"

#include <math.h>
#include <signal.h>
#include <sys/socket.h>
#include <unistd.h>

static channel near_end;
static int far_end;
static dama_error err;

static void connect_ends(void)
{
    int ends[2];
    cr_assert_eq(socketpair(AF_UNIX, SOCK_STREAM, 0, ends), 0);
    near_end = channel_open(ends[0], ends[0], (framing){ ';', 8, HUGE_VAL });
    far_end = ends[1];
}

static void close_ends(void)
{
    channel_close(&near_end);
}

static void far_end_sends(const char *bytes)
{
    cr_assert_eq(write(far_end, bytes, strlen(bytes)), (ssize_t)strlen(bytes));
}

static void expect_next(arrival expected, const char *text)
{
    arrival got = channel_receive(&near_end, (wait_limit){ 0 }, &err);
    cr_assert_eq(got, expected, "got %d: %s", got, err.message);
    if (text)
        cr_expect_str_eq(near_end.message, text);
}

TestSuite(channel, .init = connect_ends, .fini = close_ends, .timeout = 60);

Test(channel, joins_what_was_split_and_splits_what_was_joined)
{
    far_end_sends("on");
    expect_next(TIMED_OUT, NULL);
    far_end_sends("e;;two;12345678;th");
    expect_next(ARRIVED, "one");
    expect_next(ARRIVED, "");
    expect_next(ARRIVED, "two");
    expect_next(ARRIVED, "12345678");
    expect_next(TIMED_OUT, NULL);
}

Test(channel, refuses_a_long_message_once_and_goes_on)
{
    far_end_sends("123456789;fits;123456789 and");
    expect_next(OVERSIZED, NULL);
    expect_next(ARRIVED, "fits");
    expect_next(OVERSIZED, NULL);
    expect_contains(err.message, "more than 8 bytes");
    far_end_sends(" a good deal more;next;");
    expect_next(ARRIVED, "next");
}

Test(channel, hands_over_everything_before_reporting_a_close)
{
    far_end_sends("whole;pa\033");
    close(far_end);
    expect_next(ARRIVED, "whole");
    expect_next(CUT_SHORT, "pa\033");
    expect_contains(err.message, "in the middle of a message: 'pa?'");
    expect_next(CLOSED, NULL);
}

Test(channel, gives_up_on_a_message_that_stalls)
{
    near_end.framing.longest_pause = 0.01;
    far_end_sends("half");
    cr_expect_eq(channel_receive(&near_end, (wait_limit){ HUGE_VAL }, NULL), CUT_SHORT);
}

static bool always(void *unused)
{
    (void)unused;
    return true;
}

Test(channel, stops_waiting_when_interrupted)
{
    wait_limit limit = { HUGE_VAL, always };
    cr_expect_eq(channel_receive(&near_end, limit, NULL), INTERRUPTED);
}

Test(channel, sends_with_a_terminator_until_the_other_end_has_gone)
{
    char got[8] = "";
    signal(SIGPIPE, SIG_IGN);
    cr_assert(channel_send(&near_end, "ping", &err));
    cr_assert_eq(read(far_end, got, sizeof got - 1), 5);
    cr_expect_str_eq(got, "ping;");
    close(far_end);
    cr_expect_not(channel_send(&near_end, "ping", &err));
    expect_contains(err.message, "gone away");
}

Test(address, is_on_the_loopback_unless_a_host_is_given)
{
    static const struct {
        const char *text, *host;
        unsigned port;
    } rows[] = {
        { "27531", "127.0.0.1", 27531 },
        { "localhost:0", "localhost", 0 },
        { "[::1]:80", "::1", 80 },
        { "65536" },
        { "localhost" },
        { ":80" },
        { "localhost:" },
        { "-1" },
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        g_autoptr(GNetworkAddress) where = network_address(rows[i].text, NULL);
        cr_assert_eq(where != NULL, rows[i].host != NULL, "%s", rows[i].text);
        if (where) {
            cr_expect_str_eq(g_network_address_get_hostname(where), rows[i].host);
            cr_expect_eq(g_network_address_get_port(where), rows[i].port);
        }
    }
}
