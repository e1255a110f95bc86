#include "publish/site/wf-site-reader.h"

#include <string.h>

#include "base/wf-file.h"
#include "base/wf-json.h"
#include "publish/site/wf-site.h"

/* The index loads the venue's data before any other script, and no key of that name precedes its places. */
#define CONTENT_PATTERN "<script defer src=\"([-a-z0-9]+\\.js)\""
#define PLACES_KEY "\"places\":"

static char *
read_text (const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autoptr (GBytes) bytes = wf_file_read (path, G_MAXINT, NULL);

  return bytes != NULL ? g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)) : NULL;
}

static char *
read_content (const char *folder)
{
  g_autofree char *index = read_text (folder, WF_SITE_INDEX);
  g_autoptr (GRegex) pattern = g_regex_new (CONTENT_PATTERN, G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  if (index == NULL || !g_regex_match (pattern, index, 0, &match))
    return NULL;

  g_autofree char *name = g_match_info_fetch (match, 1);

  return read_text (folder, name);
}

GHashTable *
wf_site_read_places (const char *folder)
{
  g_autofree char *content = read_content (folder);
  const char *key = content != NULL ? strstr (content, PLACES_KEY) : NULL;
  g_autoptr (json_object) places = key != NULL ? json_tokener_parse (key + strlen (PLACES_KEY)) : NULL;

  if (!json_object_is_type (places, json_type_array))
    return NULL;

  GHashTable *ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (gsize i = 0; i < json_object_array_length (places); i++) {
    const char *id =
        json_object_get_string (json_object_object_get (json_object_array_get_idx (places, i), "id"));

    if (id != NULL)
      g_hash_table_add (ids, g_strdup (id));
  }
  return ids;
}
