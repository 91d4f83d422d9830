/* dama web: serves the page and the relay, to pages of its own alone. */
#include "relay.h"
#include "site.h"

#include "native/modules.h"
#include "native/protocols/network.h"

#include "support/disk.h"

#include <glib-unix.h>
#include <ifaddrs.h>
#include <netinet/in.h>
#include <sys/resource.h>

/* The browser keeps games by the port, so it is always the same unless another is asked for. */
#define USUAL_PORT "27532"

/* Another site can give its own name this machine's address, but cannot be called by a number. */
static bool is_our_name(const char *host, const char *allowed)
{
    return host && (g_hostname_is_ip_address(host) || g_ascii_strcasecmp(host, "localhost") == 0 ||
                    (allowed && g_ascii_strcasecmp(host, allowed) == 0));
}

/* Before anything more is read. Behind a proxy, the origin's scheme is not ours. */
static void screen(SoupServerMessage *request, const char *allowed)
{
    SoupMessageHeaders *headers = soup_server_message_get_request_headers(request);
    const char *origin = soup_message_headers_get_one(headers, "Origin");
    const char *host = soup_message_headers_get_one(headers, "Host");
    const char *authority = origin ? strstr(origin, "://") : NULL;
    GUri *uri = soup_server_message_get_uri(request);

    soup_message_body_set_accumulate(soup_server_message_get_request_body(request), false);
    if (!uri || !host || !is_our_name(g_uri_get_host(uri), allowed) ||
        (origin && !(authority && g_ascii_strcasecmp(authority + strlen("://"), host) == 0)))
        soup_server_message_set_status(request, SOUP_STATUS_FORBIDDEN, NULL);
}

static void on_request(G_GNUC_UNUSED SoupServer *server, SoupServerMessage *request, void *allowed)
{
    g_signal_connect(request, "got-headers", G_CALLBACK(screen), allowed);
}

/* One that others can reach, for a server that listens on all. */
static GInetAddress *outer_address(void)
{
    struct ifaddrs *all = NULL;
    GInetAddress *found = NULL;
    getifaddrs(&all);
    for (const struct ifaddrs *each = all; each && !found; each = each->ifa_next) {
        const struct sockaddr_in *place = (const void *)each->ifa_addr;
        if (place && place->sin_family == AF_INET &&
            ntohl(place->sin_addr.s_addr) != INADDR_LOOPBACK)
            found =
                g_inet_address_new_from_bytes((const void *)&place->sin_addr, G_SOCKET_FAMILY_IPV4);
    }
    freeifaddrs(all);
    return found ? found : g_inet_address_new_loopback(G_SOCKET_FAMILY_IPV4);
}

/* The flags for a game go after the #, as in any of the page's links. */
static char *link_to(GSocket *listener, const options *o)
{
    static const char *const choices[] = { "variant",  "rules", "level", "side",
                                           "opponent", "fen",   "seed" };
    g_autoptr(GSocketAddress) bound = g_socket_get_local_address(listener, NULL);
    GInetAddress *address = g_inet_socket_address_get_address(G_INET_SOCKET_ADDRESS(bound));
    g_autoptr(GInetAddress) shown =
        g_inet_address_get_is_any(address) ? outer_address() : g_object_ref(address);
    g_autofree char *host = g_inet_address_to_string(shown);
    g_autoptr(GString) fragment = g_string_new("");
    for (size_t i = 0; i < G_N_ELEMENTS(choices); i++) {
        if (!option_given(o, choices[i]))
            continue;
        g_string_append_printf(fragment, "%s%s=", fragment->len ? "&" : "", choices[i]);
        g_string_append_uri_escaped(fragment, option_text(o, choices[i]), ":,", false);
    }
    return g_uri_join(G_URI_FLAGS_ENCODED, "http", NULL, host,
                      g_inet_socket_address_get_port(G_INET_SOCKET_ADDRESS(bound)), "/", NULL,
                      fragment->len ? fragment->str : NULL);
}

/* Each player takes a descriptor, and the usual soft limit would do for 500 games at most. */
static void allow_many_connections(void)
{
    struct rlimit limit = { 0 };
    getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = limit.rlim_max;
    setrlimit(RLIMIT_NOFILE, &limit);
}

static gboolean stop(void *loop)
{
    g_main_loop_quit(loop);
    return G_SOURCE_CONTINUE;
}

static bool serve(site *files, relay *rooms, GSocket *listener, const options *o, dama_error *err)
{
    g_autoptr(SoupServer) server = soup_server_new(NULL, NULL);
    g_autoptr(GMainLoop) loop = g_main_loop_new(NULL, false);
    g_autoptr(GError) error = NULL;
    g_autofree char *link = link_to(listener, o), *name = g_strdup(option_text(o, "host"));

    g_signal_connect(server, "request-started", G_CALLBACK(on_request), name);
    soup_server_remove_websocket_extension(server, SOUP_TYPE_WEBSOCKET_EXTENSION_DEFLATE);
    soup_server_add_handler(server, NULL, site_serve, files, NULL);
    soup_server_add_websocket_handler(server, "/relay", NULL, NULL, relay_welcome, rooms, NULL);
    if (!soup_server_listen_socket(server, listener, 0, &error))
        return dama_fail(err, "%s", error->message);

    allow_many_connections();
    g_unix_signal_add(SIGINT, stop, loop);
    g_unix_signal_add(SIGTERM, stop, loop);
    puts(link);
    fflush(stdout);
    if (!option_given(o, "no-open") && !g_app_info_launch_default_for_uri(link, NULL, &error))
        g_printerr("dama: open that link in a browser; none could be started: %s\n",
                   error->message);
    g_main_loop_run(loop);
    return true;
}

static bool run(const dama_setup *setup, G_GNUC_UNUSED const dama_variant *variant,
                const options *o, dama_error *err)
{
    const char *address = option_text(o, "listen");
    g_autofree char *folder = user_path("XDG_STATE_HOME", ".local/state", "rooms");
    g_autoptr(GHashTable) open_rooms = g_hash_table_new(g_str_hash, g_str_equal);
    site files;
    g_autoptr(GSocket) listener = site_open(&files, setup, o->configs, err)
                                      ? network_listen_quietly(address ? address : USUAL_PORT, err)
                                      : NULL;
    bool served = listener && serve(&files, &(relay){ folder, open_rooms }, listener, o, err);
    site_free(&files);
    return served;
}

const protocol dama_protocol_module = { DAMA_VERSION, run };
