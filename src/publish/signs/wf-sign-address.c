#include "publish/signs/wf-sign-address.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "base/wf-error.h"
#include "base/wf-text.h"

/* Beyond this a code's squares are under half a millimetre, which a phone cannot be trusted to read. */
#define MAX_ADDRESS_CHARS 600

#define MAX_QUOTED_CHARS 60
#define URL_PUNCTUATION \
  G_URI_RESERVED_CHARS_GENERIC_DELIMITERS G_URI_RESERVED_CHARS_SUBCOMPONENT_DELIMITERS "%"

/* A file is of no use on a wall, but lets the author try the signs before the site is on a host. */
static gboolean
can_be_opened (GUri *uri)
{
  const char *host = g_uri_get_host (uri);

  if (g_str_equal (g_uri_get_scheme (uri), "file"))
    return *g_uri_get_path (uri) == '/';
  return g_strv_contains ((const char *const[]){ "http", "https", NULL }, g_uri_get_scheme (uri)) &&
         host != NULL && *host != '\0' && strpbrk (host, " \t\r\n<>\\^|") == NULL;
}

static gboolean
check_url (GUri *uri, const char *text, GError **error)
{
  g_autofree char *quoted = wf_text_abridge (text, MAX_QUOTED_CHARS);

  if (*text == '\0')
    return wf_fail (error, WF_ERROR_INVALID, _ ("Give the address that the QR codes will open"));
  if (uri == NULL || !can_be_opened (uri))
    return wf_fail (error, WF_ERROR_INVALID,
                    _ ("“%s” is not a web address. Give it in full, as in https://example.org/map/"), quoted);
  if (g_uri_get_fragment (uri) != NULL)
    return wf_fail (
        error, WF_ERROR_INVALID,
        _ ("Remove “#” and what follows it from the address: each sign adds its own place there"));
  return TRUE;
}

char *
wf_sign_complete_url (const char *text)
{
  g_autofree char *bare = g_strstrip (g_strdup (text));
  const gboolean starts_with_host =
      g_regex_match_simple ("^[^\\s/:@.]+\\.[^\\s/:@]+(:[0-9]+)?(/|$)", bare, 0, 0);

  return g_strconcat (starts_with_host ? "https://" : "", bare, NULL);
}

char *
wf_sign_read_url (const char *text, GError **error)
{
  g_autofree char *bare = g_strstrip (g_strdup (text));
  g_autoptr (GUri) uri = g_uri_parse (bare, G_URI_FLAGS_ENCODED, NULL);

  if (!check_url (uri, bare, error))
    return NULL;

  /* Scanners guess at the encoding of anything but ASCII. */
  g_autofree char *url = g_uri_to_string (uri);

  return g_uri_escape_string (url, URL_PUNCTUATION, FALSE);
}

char *
wf_sign_make_address (const char *url, const WfPlace *place, gboolean step_free, GError **error)
{
  g_autofree char *id = g_uri_escape_string (place->text_id, NULL, FALSE);
  g_autofree char *address = g_strconcat (url, "#from=", id, step_free ? "&step-free=1" : "", NULL);

  if (strlen (address) <= MAX_ADDRESS_CHARS)
    return g_steal_pointer (&address);

  g_autofree char *name = wf_text_abridge (wf_place_get_label (place), MAX_QUOTED_CHARS);

  wf_fail (
      error, WF_ERROR_TOO_LARGE,
      _ ("The address is too long for a QR code: with the id of “%s” it has %u characters, and the limit "
         "is %d"),
      name, (guint) strlen (address), MAX_ADDRESS_CHARS);
  return NULL;
}
