#include "formats/context/wf-properties.h"

#include <string.h>

#include "base/wf-json-tree.h"

#define PROPERTIES "properties"

/* Not json_tokener_parse(), which would change the user's large integers and repeated keys. */
static json_object *
parse_properties (json_object *members)
{
  return wf_json_parse_object (json_object_get_string (json_object_object_get (members, PROPERTIES)));
}

char *
wf_properties_dup (const char *extra, const char *key)
{
  if (extra == NULL || strstr (extra, key) == NULL)
    return NULL;

  g_autoptr (json_object) members = wf_json_parse_members (extra);
  g_autoptr (json_object) properties = parse_properties (members);

  return g_strdup (json_object_get_string (json_object_object_get (properties, key)));
}

char *
wf_properties_set (const char *extra, const char *key, const char *json)
{
  g_autoptr (json_object) members = wf_json_parse_members (extra);
  g_autoptr (json_object) properties = parse_properties (members);

  json_object_object_del (properties, key);
  if (json != NULL)
    json_object_object_add (properties, key, wf_json_parse_verbatim (json));
  json_object_object_del (members, PROPERTIES);
  if (json_object_object_length (properties) > 0)
    json_object_object_add (members, PROPERTIES, g_steal_pointer (&properties));
  return wf_json_dup_members (members);
}
