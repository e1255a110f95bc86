#include "picture/wf-text-line.h"

#include "base/wf-array.h"

static void
clear_line (gpointer data)
{
  g_free (((WfTextLine *) data)->text);
}

GArray *
wf_text_lines_new (void)
{
  GArray *lines = WF_ARRAY_NEW (WfTextLine);

  g_array_set_clear_func (lines, clear_line);
  return lines;
}

static char *
tidy (const char *text)
{
  /* The compatibility form takes ligatures apart, so that a name is found as it is typed. */
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *out = g_string_new (NULL);

  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char (at)) {
    const gunichar c = g_utf8_get_char (at);

    if (c >= 0xFB00 && c <= 0xFB06) {
      g_autofree char *letters = g_utf8_normalize (at, g_utf8_next_char (at) - at, G_NORMALIZE_NFKC);
      g_string_append (out, letters);
    } else if (!g_unichar_isspace (c) && !g_unichar_iscntrl (c)) {
      g_string_append_unichar (out, c);
    } else if (out->len > 0 && out->str[out->len - 1] != ' ') {
      g_string_append_c (out, ' ');
    }
  }
  return g_strchomp (g_string_free (out, FALSE));
}

void
wf_text_lines_add (GArray *lines, const char *text, WfTextLine line)
{
  g_autofree char *tidied = tidy (text);

  if (*tidied == '\0' || !isfinite (line.at.x + line.at.y + line.length + line.height + line.angle_deg) ||
      line.height <= 0)
    return;
  line.text = g_steal_pointer (&tidied);
  g_array_append_val (lines, line);
}

WfPoint
wf_text_line_get_direction (const WfTextLine *self)
{
  return wf_point_rotate ((WfPoint){ 1, 0 }, self->angle_deg);
}

WfPoint
wf_text_line_locate (const WfTextLine *self, WfPoint point)
{
  return wf_point_rotate (wf_point_subtract (point, self->at), -self->angle_deg);
}

WfBox
wf_text_line_get_box (const WfTextLine *self)
{
  const WfPoint along = wf_text_line_get_direction (self);
  const double half_length = self->length / 2 + 0.1 * self->height, half_height = 0.8 * self->height;
  const WfPoint reach = { fabs (along.x) * half_length + fabs (along.y) * half_height,
                          fabs (along.y) * half_length + fabs (along.x) * half_height };

  return wf_box_spanning (wf_point_subtract (self->at, reach), wf_point_add (self->at, reach));
}
