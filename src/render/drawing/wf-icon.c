#include "render/drawing/wf-icon.h"

#include <librsvg/rsvg.h>
#include <string.h>

#include "wf-icon-data.h"

typedef struct {
  const char *category;
  const char *icon_name;
  WfColour colour;
} Look;

/* White on each of these has a contrast of at least 4.5 to 1. */
static const Look looks[] = {
  { "entrance", "wf-entrance-symbolic", 0x1b7f4b },   { "exit", "wf-exit-symbolic", 0x1b7f4b },
  { "toilet", "wf-toilet-symbolic", 0x1a5fb4 },       { "food", "wf-food-symbolic", 0xc24e00 },
  { "shop", "wf-shop-symbolic", 0x0b7a85 },           { "ride", "wf-ride-symbolic", 0x813d9c },
  { "room", "wf-room-symbolic", 0x865e3c },           { "info", "wf-info-symbolic", 0x1c71d8 },
  { "first-aid", "wf-first-aid-symbolic", 0xc01c28 }, { "parking", "wf-parking-symbolic", 0x3d4f9f },
  { "transit", "wf-transit-symbolic", 0x3d4f9f },
};

static const Look *
find_look (const char *category)
{
  static const Look plain = { NULL, "wf-place-symbolic", 0x545c6b };

  for (gsize i = 0; category != NULL && i < G_N_ELEMENTS (looks); i++) {
    if (g_ascii_strcasecmp (category, looks[i].category) == 0)
      return &looks[i];
  }
  return &plain;
}

const char *
wf_category_get_icon_name (const char *category)
{
  return find_look (category)->icon_name;
}

WfColour
wf_category_get_colour (const char *category)
{
  return find_look (category)->colour;
}

const char *
wf_kind_get_icon_name (WfKind kind)
{
  static const char *const names[WF_N_KINDS] = {
    [WF_KIND_WALK] = "wf-walk-symbolic",
    [WF_KIND_RAMP] = "wf-ramp-symbolic",
    [WF_KIND_TRAVELATOR] = "wf-travelator-symbolic",
    [WF_KIND_LIFT] = "wf-lift-symbolic",
    [WF_KIND_STAIRS] = "wf-stairs-symbolic",
    [WF_KIND_ESCALATOR] = "wf-escalator-symbolic",
  };

  return names[kind];
}

static GBytes *
load_source (const char *icon_name)
{
  g_autofree char *path =
      g_strdup_printf ("/org/wayfinder/Wayfinder/icons/scalable/actions/%s.svg", icon_name);

  return g_resource_lookup_data (wf_icon_get_resource (), path, 0, NULL);
}

char *
wf_icon_dup_outline (const char *icon_name)
{
  static const char attribute[] = " d=\"";
  g_autoptr (GBytes) source = load_source (icon_name);

  g_return_val_if_fail (source != NULL, NULL);

  /* A resource ends with a NUL. */
  const char *outline = strstr (g_bytes_get_data (source, NULL), attribute) + strlen (attribute);

  return g_strndup (outline, strcspn (outline, "\""));
}

void
wf_icon_paint (cairo_t *cr, const char *icon_name, WfPoint centre, double size, WfColour colour)
{
  g_autofree char *style = g_strdup_printf ("path { fill: #%06x !important; }", colour);
  g_autoptr (GBytes) source = load_source (icon_name);

  g_return_if_fail (source != NULL);

  RsvgHandle *icon =
      rsvg_handle_new_from_data (g_bytes_get_data (source, NULL), g_bytes_get_size (source), NULL);

  rsvg_handle_set_stylesheet (icon, (const guint8 *) style, strlen (style), NULL);
  rsvg_handle_render_document (
      icon, cr, &(RsvgRectangle){ centre.x - size / 2, centre.y - size / 2, size, size }, NULL);
  g_object_unref (icon);
}

const char *
wf_action_get_icon_name (WfAction action)
{
  g_autofree char *name =
      g_strdup_printf ("wf-%s-symbolic", action == WF_ACTION_CROSS ? "walk" : wf_action_get_name (action));

  return g_intern_string (name);
}
