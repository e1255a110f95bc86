#include "render/drawing/wf-text-context.h"

#include <pango/pangocairo.h>

PangoContext *
wf_text_context_new (void)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  cairo_font_options_t *options = cairo_font_options_create ();

  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options (context, options);
  pango_context_set_round_glyph_positions (context, FALSE);
  cairo_font_options_destroy (options);
  return context;
}

static gboolean
is_noncharacter (gunichar c)
{
  return (c >= 0xfdd0 && c <= 0xfdef) || (c & 0xfffe) == 0xfffe;
}

char *
wf_text_make_drawable (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *drawable = g_string_new (NULL);

  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char (at)) {
    const gunichar c = g_utf8_get_char (at);

    if (!is_noncharacter (c))
      g_string_append_unichar (drawable, g_unichar_iscntrl (c) ? ' ' : c);
  }
  return g_string_free (drawable, FALSE);
}

void
wf_layout_set_text (PangoLayout *layout, const char *text)
{
  g_autofree char *drawable = wf_text_make_drawable (text);

  pango_layout_set_text (layout, drawable, -1);
}
