#include "formats/io/wf-value-list.h"

#include <string.h>

#include "base/wf-json-value.h"

static void
add_entry (GStrvBuilder *list, GString *entry)
{
  if (*g_strstrip (entry->str) != '\0')
    g_strv_builder_add (list, entry->str);
  g_string_truncate (entry, 0);
}

/* An entry that starts with one of @quotes runs to the same mark. */
static GStrv
split (const char *at, const char *end, const char *separators, const char *quotes)
{
  g_autoptr (GStrvBuilder) list = g_strv_builder_new ();
  g_autoptr (GString) entry = g_string_new (NULL);
  const char *quote = NULL;

  for (; at < end; at++) {
    if (quote != NULL && *at == *quote)
      quote = NULL;
    else if (quote == NULL && entry->len == 0 && strchr (quotes, *at) != NULL)
      quote = at;
    else if (quote == NULL && strchr (separators, *at) != NULL)
      add_entry (list, entry);
    else if (entry->len > 0 || *at != ' ')
      g_string_append_c (entry, *at);
  }
  add_entry (list, entry);
  return g_strv_builder_end (list);
}

GStrv
wf_value_list_parse (const char *text, const char *separators)
{
  if (text == NULL || *text == '\0')
    return g_new0 (char *, 1);

  const char *last = text + strlen (text) - 1;
  const gsize n_digits = strspn (text + 1, "0123456789");
  GStrv json = *text == '[' ? wf_json_parse_list (text) : NULL;

  if (json != NULL)
    return json;
  if (*text == '(' && *last == ')' && n_digits > 0 && text[1 + n_digits] == ':')
    return split (text + 2 + n_digits, last, g_str_has_prefix (text, "(1:") ? "" : ",", "");
  if ((*text == '[' && *last == ']') || (*text == '{' && *last == '}'))
    return split (text + 1, last, ",", "'\"");
  return split (text, last + 1, separators, "");
}
