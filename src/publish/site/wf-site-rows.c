#include "publish/site/wf-site-rows.h"

#include "base/wf-json-writer.h"
#include "base/wf-number.h"

void
wf_site_append_row (GString *out, const double *numbers, gsize n)
{
  g_string_append (out, out->str[out->len - 1] == '[' ? "[" : ",[");
  for (gsize i = 0; i < n; i++) {
    wf_number_append (out, numbers[i]);
    g_string_append_c (out, i + 1 < n ? ',' : ']');
  }
}

void
wf_site_table_init (WfSiteTable *self)
{
  *self = (WfSiteTable){ g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL), g_string_new ("[") };
}

void
wf_site_table_clear (WfSiteTable *self)
{
  g_hash_table_unref (self->numbers);
  g_string_free (self->json, TRUE);
}

guint
wf_site_table_add (WfSiteTable *self, const char *value)
{
  gpointer number = NULL;

  if (!g_hash_table_lookup_extended (self->numbers, value, NULL, &number)) {
    number = GUINT_TO_POINTER (g_hash_table_size (self->numbers));
    g_hash_table_insert (self->numbers, g_strdup (value), number);
    wf_json_begin_value (self->json, NULL);
    g_string_append (self->json, value);
  }
  return GPOINTER_TO_UINT (number);
}

void
wf_site_table_append (const WfSiteTable *self, GString *out, const char *key)
{
  wf_json_begin_value (out, key);
  g_string_append_printf (out, "%s]", self->json->str);
}
