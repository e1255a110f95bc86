#include "formats/io/wf-xml.h"

static const char *
get_reference (gunichar c)
{
  switch (c) {
  case '&':
    return "&amp;";
  case '<':
    return "&lt;";
  case '>':
    return "&gt;";
  case '"':
    return "&quot;";
  case '\t':
    return "&#9;";
  case '\n':
    return "&#10;";
  case '\r':
    return "&#13;";
  default:
    return NULL;
  }
}

gboolean
wf_xml_append_text (GString *out, const char *text)
{
  const char *unwritten = text;
  const char *at = text;
  gboolean faithful = TRUE;

  for (; *at != '\0'; at = g_utf8_next_char (at)) {
    const gunichar c = g_utf8_get_char (at);
    const char *substitute = get_reference (c);

    if (substitute == NULL && (c < ' ' || c == 0xfffe || c == 0xffff)) {
      substitute = "\ufffd";
      faithful = FALSE;
    }
    if (substitute != NULL) {
      g_string_append_len (out, unwritten, at - unwritten);
      g_string_append (out, substitute);
      unwritten = g_utf8_next_char (at);
    }
  }
  g_string_append_len (out, unwritten, at - unwritten);
  return faithful;
}
