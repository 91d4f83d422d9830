#include "relay.h"

#include "rooms.h"

#include "shared/text/json.h"

enum {
    LONGEST_MESSAGE = 2048, /* bytes */
    MESSAGES_A_SECOND = 20,
    LONGEST_BURST = 100,
    MOST_WATCHERS = 32,
    SECONDS_TO_KNOCK = 10,
    SECONDS_BETWEEN_PINGS = 25 /* which keep a proxy from closing a quiet connection */
};

typedef struct visitor {
    relay *relay;
    SoupWebsocketConnection *connection;
    room *room; /* NULL until it has knocked */
    int seat;
    double allowance; /* of messages, as of the last one */
    gint64 last_heard;
    unsigned deadline;
} visitor;

static void send_text(const visitor *v, const char *text)
{
    if (soup_websocket_connection_get_state(v->connection) == SOUP_WEBSOCKET_STATE_OPEN)
        soup_websocket_connection_send_text(v->connection, text);
}

/* Takes over `message`. */
static void send_json(const visitor *v, json_t *message)
{
    g_autofree char *text = json_dumps(message, JSON_COMPACT);
    send_text(v, text);
    json_decref(message);
}

static void turn_away(const visitor *v, const char *why)
{
    send_json(v, json_pack("{so}", "error", text_value(why)));
    if (soup_websocket_connection_get_state(v->connection) == SOUP_WEBSOCKET_STATE_OPEN)
        soup_websocket_connection_close(v->connection, SOUP_WEBSOCKET_CLOSE_POLICY_VIOLATION, NULL);
}

static unsigned count_in(const room *r, int seat)
{
    unsigned count = 0;
    for (unsigned i = 0; i < r->visitors->len; i++)
        count += ((const visitor *)r->visitors->pdata[i])->seat == seat;
    return count;
}

static void tell_who_is_here(const room *r)
{
    for (unsigned i = 0; i < r->visitors->len; i++)
        send_json(r->visitors->pdata[i], json_pack("{s[bb] sb}", "present", count_in(r, 0) > 0,
                                                   count_in(r, 1) > 0, "full", r->keys[1] != NULL));
}

static void close_if_empty(relay *all, room *r)
{
    if (r->visitors->len)
        return;
    g_hash_table_remove(all->rooms, r->id);
    room_free(r);
}

static bool knock(visitor *v, const json_t *message, dama_error *err)
{
    const char *id = json_string_value(json_object_get(message, "room"));
    room *r = id ? g_hash_table_lookup(v->relay->rooms, id) : NULL;
    if (!r && !(r = room_open(v->relay->folder, id, err)))
        return false;
    g_hash_table_insert(v->relay->rooms, r->id, r);
    if (!room_seat(r, field_text(message, "key"), &v->seat, err) ||
        (count_in(r, v->seat) >= MOST_WATCHERS && !dama_fail(err, "this room is full"))) {
        close_if_empty(v->relay, r);
        return false;
    }

    v->room = r;
    g_clear_handle_id(&v->deadline, g_source_remove);
    g_ptr_array_add(r->visitors, v);
    send_json(v, json_pack("{ss so* sf si}", "room", r->id, "seat",
                           v->seat == WATCHER ? NULL : json_integer(v->seat), "time", relay_time(),
                           "length", r->log->len));
    for (unsigned i = (unsigned)MAX(field_int(message, "from"), 0); i < r->log->len; i++)
        send_text(v, r->log->pdata[i]);
    tell_who_is_here(r);
    return true;
}

static bool pass_on(const visitor *v, json_t *message, dama_error *err)
{
    const room *r = v->room;
    if (v->seat == WATCHER)
        return dama_fail(err, "a watcher can say nothing");
    if (!room_record(v->room, v->seat, message, err))
        return false;
    for (unsigned i = 0; i < r->visitors->len; i++)
        send_text(r->visitors->pdata[i], r->log->pdata[r->log->len - 1]);
    return true;
}

static bool keeps_to_the_rate(visitor *v, dama_error *err)
{
    gint64 now = g_get_monotonic_time();
    double earned = (double)(now - v->last_heard) * MESSAGES_A_SECOND / G_USEC_PER_SEC;
    v->allowance = MIN(v->allowance + earned, LONGEST_BURST) - 1;
    v->last_heard = now;
    return v->allowance >= 0 ||
           dama_fail(err, "at most %d messages a second are passed on", MESSAGES_A_SECOND);
}

static void on_message(visitor *v, G_GNUC_UNUSED int type, GBytes *bytes)
{
    dama_error err = { "a message is a JSON object" };
    size_t size = 0;
    const char *text = g_bytes_get_data(bytes, &size);
    autojson *message = json_loadb(text, size, 0, NULL);
    if (soup_websocket_connection_get_state(v->connection) != SOUP_WEBSOCKET_STATE_OPEN)
        return;
    if (!keeps_to_the_rate(v, &err) || !json_is_object(message) ||
        (size > LONGEST_MESSAGE &&
         !dama_fail(&err, "a message has at most %d bytes", LONGEST_MESSAGE)) ||
        !(v->room ? pass_on(v, message, &err) : knock(v, message, &err)))
        turn_away(v, err.message);
}

static void on_closed(visitor *v)
{
    if (v->room) {
        g_ptr_array_remove(v->room->visitors, v);
        tell_who_is_here(v->room);
        close_if_empty(v->relay, v->room);
    }
    g_clear_handle_id(&v->deadline, g_source_remove);
    g_signal_handlers_disconnect_by_data(v->connection, v);
    g_object_unref(v->connection);
    g_free(v);
}

static gboolean on_silence(void *context)
{
    visitor *v = context;
    v->deadline = 0;
    turn_away(v, "no room was named");
    return G_SOURCE_REMOVE;
}

void relay_welcome(G_GNUC_UNUSED SoupServer *server, G_GNUC_UNUSED SoupServerMessage *request,
                   G_GNUC_UNUSED const char *path, SoupWebsocketConnection *connection,
                   void *context)
{
    visitor *v = g_new(visitor, 1);
    *v = (visitor){ context, g_object_ref(connection), .allowance = LONGEST_BURST,
                    .last_heard = g_get_monotonic_time(),
                    .deadline = g_timeout_add_seconds(SECONDS_TO_KNOCK, on_silence, v) };
    soup_websocket_connection_set_max_incoming_payload_size(connection, LONGEST_MESSAGE);
    soup_websocket_connection_set_keepalive_interval(connection, SECONDS_BETWEEN_PINGS);
    g_signal_connect_swapped(connection, "message", G_CALLBACK(on_message), v);
    g_signal_connect_swapped(connection, "closed", G_CALLBACK(on_closed), v);
}
