#include "app/widgets/wf-style.h"

#include <adwaita.h>

#include "app/system/wf-install.h"
#include "render/drawing/wf-icon.h"

/* The style that depends on the code or on the display. */
static void
add_computed_style (void)
{
  g_autoptr (GString) css = g_string_new (NULL);
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();

  /* Without a compositor a shadow is a black frame. */
  if (!gdk_display_is_composited (gdk_display_get_default ()))
    g_string_append (css, "popover > contents, tooltip { box-shadow: none; border-radius: 0; }\n");

  /* Lists show a category's icon on the colour that the map gives it. */
  for (guint i = 0; i <= g_strv_length ((GStrv) wf_known_categories); i++)
    g_string_append_printf (css, ".row-icon.%s { color: white; background: #%06x; }\n",
                            wf_category_get_icon_name (wf_known_categories[i]),
                            wf_category_get_colour (wf_known_categories[i]));
  gtk_css_provider_load_from_data (provider, css->str, -1);
  gtk_style_context_add_provider_for_display (gdk_display_get_default (), GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

static gboolean
read_scheme_cb (GValue *scheme, GVariant *setting, gpointer data)
{
  const char *style = g_variant_get_string (setting, NULL);

  g_value_set_enum (scheme, g_str_equal (style, "dark")    ? ADW_COLOR_SCHEME_FORCE_DARK
                            : g_str_equal (style, "light") ? ADW_COLOR_SCHEME_FORCE_LIGHT
                                                           : ADW_COLOR_SCHEME_DEFAULT);
  return TRUE;
}

void
wf_style_start (void)
{
  add_computed_style ();
  g_settings_bind_with_mapping (wf_install_get_settings (), "style", adw_style_manager_get_default (),
                                "color-scheme", G_SETTINGS_BIND_GET, read_scheme_cb, NULL, NULL, NULL);
}
