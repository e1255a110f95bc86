#include "base/wf-json-value.h"

#include <string.h>

const char *
wf_json_read_as_text (WfJsonScanner *scanner, GString *scratch)
{
  const WfJsonType type = wf_json_scanner_peek (scanner);

  if (type == WF_JSON_TEXT)
    return wf_json_scanner_read_text (scanner);
  wf_json_scanner_copy (scanner, g_string_truncate (scratch, 0));
  return type != WF_JSON_NULL && scanner->error == NULL ? scratch->str : NULL;
}

GStrv
wf_json_parse_list (const char *text)
{
  g_auto (WfJsonScanner) scanner = { 0 };
  g_autoptr (GStrvBuilder) list = g_strv_builder_new ();
  g_autoptr (GString) scratch = g_string_new (NULL);

  wf_json_scanner_init (&scanner, text, strlen (text));
  if (wf_json_scanner_peek (&scanner) != WF_JSON_ARRAY)
    return NULL;
  wf_json_scanner_enter (&scanner);
  while (wf_json_scanner_next_element (&scanner)) {
    const char *element = wf_json_read_as_text (&scanner, scratch);

    if (element != NULL && *element != '\0')
      g_strv_builder_add (list, element);
  }
  wf_json_scanner_finish (&scanner);
  return scanner.error == NULL ? g_strv_builder_end (list) : NULL;
}
