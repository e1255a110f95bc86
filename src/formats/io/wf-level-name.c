#include "formats/io/wf-level-name.h"

#include <string.h>

#include "base/wf-number.h"
#include "base/wf-text.h"
#include "venue/model/wf-fields.h"

double
wf_level_from_name (const char *name)
{
  static const char *const ground[] = { "g", "gf", "eg", "ground", "ground floor", NULL };
  static const char *const prefixes[] = { "", "level", "floor", "l", "f", "b" };
  g_autofree char *lower = g_ascii_strdown (name, -1);
  const gsize length = strlen (lower);
  double level = 0;

  if (length > 1 && lower[length - 1] == 'f' && g_ascii_isdigit (lower[length - 2]))
    lower[length - 1] = '\0';
  for (gsize i = 0; i < G_N_ELEMENTS (prefixes); i++) {
    if (g_str_has_prefix (lower, prefixes[i]) && wf_number_parse (lower + strlen (prefixes[i]), &level) &&
        wf_field_check_number (WF_FIELD_NUMBER, level) == NULL)
      return *prefixes[i] == 'b' ? 0 - level : level;
  }
  return wf_texts_contain (ground, lower) ? 0 : NAN;
}
