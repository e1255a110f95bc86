#include "formats/io/wf-table-number.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "base/wf-number.h"

/* Without the spaces and apostrophes that group digits, or a degree sign. */
static char *
strip_number (const char *cell)
{
  static const char *const noise[] = { " ", "\u00a0", "\u202f", "\u2009", "'", "’", "°" };
  GString *text = g_string_new (cell);

  for (gsize i = 0; i < G_N_ELEMENTS (noise); i++)
    g_string_replace (text, noise[i], "", 0);
  return g_string_free (text, FALSE);
}

/* The point or comma in @number that must be its decimal mark; '\0' if there is none or it may group
 * thousands. */
static char
find_certain_mark (const char *number)
{
  const char *digits = number + strcspn (number, "0123456789.,");
  const char *first = strpbrk (digits, ".,");
  const char *last = first;

  for (const char *next = first; next != NULL; next = strpbrk (next + 1, ".,"))
    last = next;
  if (first == NULL || (first != last && *first == *last))
    return '\0';

  const gboolean groups = first == last && strspn (last + 1, "0123456789") == 3 && last[4] == '\0' &&
                          last - digits >= 1 && last - digits <= 3 && *digits != '0';

  return (char) (groups ? '\0' : *last);
}

static gboolean
has_sound_groups (const char *number, char separator)
{
  for (const char *at = strchr (number, separator); at != NULL; at = strchr (at + 1, separator)) {
    if (strspn (at + 1, "0123456789") != 3)
      return FALSE;
  }
  return TRUE;
}

char
wf_table_number_find_mark (const char *cell)
{
  g_autofree char *number = strpbrk (cell, ".,") != NULL ? strip_number (cell) : NULL;

  return (char) (number != NULL ? find_certain_mark (number) : '\0');
}

WfTableNumberStatus
wf_table_number_parse (const char *cell, char mark, gboolean may_group, double *value)
{
  if (mark != ',' && cell[strspn (cell, "0123456789.-")] == '\0' && wf_number_parse (cell, value))
    return WF_TABLE_NUMBER_OK;

  g_autofree char *stripped = strip_number (cell);
  g_autoptr (GString) number = g_string_new (stripped);

  if (find_certain_mark (stripped) != '\0')
    mark = find_certain_mark (stripped);
  if (may_group && mark == '\0' && strchr (stripped, ',') != NULL &&
      stripped[strspn (stripped, "0123456789,+-")] == '\0')
    return WF_TABLE_NUMBER_AMBIGUOUS;

  const char separator[] = { mark == ',' ? '.' : ',', '\0' };

  if (may_group && has_sound_groups (stripped, separator[0]))
    g_string_replace (number, separator, "", 0);
  return wf_number_parse (number->str, value) ? WF_TABLE_NUMBER_OK : WF_TABLE_NUMBER_INVALID;
}

char *
wf_table_number_explain (const char *cell)
{
  return g_strdup_printf (
      _ ("“%s” may have decimals or thousands; write it with a decimal point or without a separator"), cell);
}
