#include "site.h"

#include "shared/text/json.h"

#include "support/disk.h"

#include <dama/private/books.h>

#include <qrencode.h>

#define OWN "/own/"
#define POLICY                                                                                  \
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval' blob:; worker-src 'self' blob:; " \
    "connect-src 'self' blob:; img-src 'self' data:; style-src 'self' 'unsafe-inline'; "        \
    "frame-ancestors 'none'"

enum {
    LONGEST_QR_TEXT = 512,
    QUIET_ZONE = 4 /* modules round a QR code */
};

/* Lists the file, if it exists, under its own name in `folder`. */
static void offer(site *s, json_t *list, const char *folder, const char *path)
{
    g_autofree char *base = g_path_get_basename(path);
    g_autofree char *name = g_strconcat(folder, base, NULL);
    if (g_file_test(path, G_FILE_TEST_IS_REGULAR) && !g_hash_table_contains(s->own, name)) {
        json_array_append_new(list, json_string(name));
        g_hash_table_insert(s->own, g_strdup(name), g_strdup(path));
    }
}

/* With the weights beside it that some level plays by. */
static void offer_config(site *s, json_t *index, const dama_setup *setup, const char *path)
{
    json_t *configs = json_object_get(index, "configs");
    g_autofree char *folder = g_strdup_printf("configs/%zu/", json_array_size(configs));
    g_autofree char *home = g_path_get_dirname(path);
    const dama_variant *variant = NULL;
    const dama_level *level = NULL;
    offer(s, configs, folder, path);
    for (size_t i = 0; (variant = dama_setup_variant_at(setup, i)); i++) {
        for (size_t n = 0; (level = dama_setup_level_at(setup, variant, n)); n++) {
            const char *weights =
                level->weights.network ? dama_network_path(level->weights.network) : "/";
            g_autofree char *place = g_path_get_dirname(weights);
            if (g_str_equal(place, home))
                offer(s, json_object_get(index, "files"), folder, weights);
        }
    }
}

static gboolean is_path(G_GNUC_UNUSED void *name, void *path, void *wanted)
{
    return g_str_equal(path, *(const char **)wanted);
}

/* One in C is compiled for this machine, and one that a config declares has gone with that. */
static void offer_variant(site *s, json_t *files, const dama_setup *setup,
                          const dama_variant *variant, const char *shipped)
{
    const char *path = dama_setup_variant_path(setup, variant);
    g_autofree char *learned = allocated(dama_user_weights_path(variant));
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *beside = g_strdup_printf("%s/%s.weights", folder, variant->name);
    g_autofree char *book = allocated(dama_user_book_path(variant));
    offer(s, files, "weights/", learned);
    offer(s, files, "books/", book);
    if (g_str_has_prefix(path, shipped) || !g_str_has_suffix(path, ".lua") ||
        g_hash_table_find(s->own, is_path, &path))
        return;
    offer(s, files, "variants/", path);
    offer(s, files, "variants/", beside);
}

bool site_open(site *s, const dama_setup *setup, const char *const *configs, dama_error *err)
{
    g_autofree char *shipped = allocated(dama_shipped_folder());
    g_autofree char *init = user_path("XDG_CONFIG_HOME", ".config", "init.lua");
    autojson *index = json_pack("{s[] s[] sb}", "configs", "files", "relay", true);
    *s = (site){ g_build_filename(shipped, "frontends", "site", NULL),
                 g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free) };

    offer_config(s, index, setup, init);
    for (; *configs; configs++)
        offer_config(s, index, setup, *configs);
    for (size_t i = 0; dama_setup_variant_at(setup, i); i++)
        offer_variant(s, json_object_get(index, "files"), setup, dama_setup_variant_at(setup, i),
                      shipped);
    s->index = json_dumps(index, 0);

    g_autofree char *page = g_build_filename(s->folder, "index.html", NULL);
    return g_file_test(page, G_FILE_TEST_EXISTS) ||
           dama_fail(err, "the page is not built: in the source folder, run `scripts/site %s`",
                     s->folder);
}

void site_free(site *s)
{
    g_free(s->folder);
    g_hash_table_unref(s->own);
    free(s->index);
}

/* NULL if the text does not fit in one. */
static char *qr_code(const char *text)
{
    QRcode *code = text && strlen(text) <= LONGEST_QR_TEXT
                       ? QRcode_encodeString8bit(text, 0, QR_ECLEVEL_M)
                       : NULL;
    if (!code)
        return NULL;
    GString *svg = g_string_new("");
    int side = code->width + 2 * QUIET_ZONE;
    g_string_printf(svg,
                    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %d %d' "
                    "shape-rendering='crispEdges'><path fill='#fff' d='M0 0h%dv%dH0'/><path d='",
                    side, side, side, side);
    for (int i = 0; i < code->width * code->width; i++)
        if (code->data[i] & 1)
            g_string_append_printf(svg, "M%d %dh1v1h-1z", QUIET_ZONE + i % code->width,
                                   QUIET_ZONE + i / code->width);
    QRcode_free(code);
    return g_string_free(g_string_append(svg, "'/></svg>"), false);
}

/* A name that starts with a dot, as ".." does, is never served. */
static char *read_file(const site *s, const char *path, size_t *size)
{
    g_autofree char *shipped = g_build_filename(s->folder, path, NULL);
    const char *file = g_str_has_prefix(path, OWN) ? g_hash_table_lookup(s->own, path + strlen(OWN))
                       : strstr(path, "/.") || *path != '/' ? NULL
                                                            : shipped;
    char *contents = NULL;
    return file && g_file_get_contents(file, &contents, size, NULL) ? contents : NULL;
}

/* Browsers are strict about these, and a system's own table may lack some. */
static const char *type_of(const char *path)
{
    static const char *const types[][2] = {
        { ".html", "text/html; charset=utf-8" },
        { ".js", "text/javascript" },
        { ".css", "text/css" },
        { ".svg", "image/svg+xml" },
        { ".png", "image/png" },
        { ".wasm", "application/wasm" },
        { ".json", "application/json" },
        { ".webmanifest", "application/manifest+json" },
    };
    for (size_t i = 0; i < G_N_ELEMENTS(types); i++)
        if (g_str_has_suffix(path, types[i][0]))
            return types[i][1];
    return "application/octet-stream";
}

void site_serve(G_GNUC_UNUSED SoupServer *server, SoupServerMessage *request, const char *path,
                GHashTable *query, void *context)
{
    const site *s = context;
    const char *method = soup_server_message_get_method(request);
    SoupMessageHeaders *headers = soup_server_message_get_response_headers(request);
    size_t size = 0;
    path = g_str_equal(path, "/") ? "/index.html" : path;
    char *body = g_str_equal(path, OWN "index.json") ? g_strdup(s->index)
                 : g_str_equal(path, OWN "qr.svg")
                     ? qr_code(query ? g_hash_table_lookup(query, "text") : NULL)
                     : read_file(s, path, &size);
    bool reads = method == SOUP_METHOD_GET || method == SOUP_METHOD_HEAD;
    if (!body || !reads) {
        soup_server_message_set_status(
            request, reads ? SOUP_STATUS_NOT_FOUND : SOUP_STATUS_METHOD_NOT_ALLOWED, NULL);
        g_free(body);
        return;
    }
    soup_message_headers_append(headers, "Content-Security-Policy", POLICY);
    soup_message_headers_append(headers, "Cross-Origin-Resource-Policy", "same-origin");
    soup_message_headers_append(headers, "X-Content-Type-Options", "nosniff");
    soup_message_headers_append(headers, "Cache-Control", "no-cache");
    soup_server_message_set_response(request, type_of(path), SOUP_MEMORY_TAKE, body,
                                     size ? size : strlen(body));
    soup_server_message_set_status(request, SOUP_STATUS_OK, NULL);
}
