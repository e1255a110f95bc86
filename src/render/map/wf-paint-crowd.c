#include "render/map/wf-paint-crowd.h"

#include <glib/gi18n-lib.h>

#include "base/wf-array.h"
#include "render/drawing/wf-pixel-access.h"
#include "route/directions/wf-units.h"
#include "venue/model/wf-floor.h"

#define MIN_BODY_RADIUS_PX 2.2
#define MIN_HOLDUP_WIDTH_PX 12.0
#define HOLDUP_OPACITY 0.6
#define RIM_PX 1.0
#define SEAM_PX 1.0

/* The darkest shade stands for a delay of at least this, so that a very short wait never looks like a jam. */
#define MIN_WORST_S 2.0

#define LEGEND_INSET_PX 10.0
#define LEGEND_RISE_PX 46.0 /* Clear of the scale bar. */
#define LEGEND_PADDING_PX 7.0
#define LEGEND_RAMP_PX 9.0

static const WfColour shades[] = { 0xffe680, 0xffb640, 0xf56a00, 0xd1301a, 0x8a0f1a };

/* In pixels. */
typedef struct {
  WfPoint at;
  double radius;
  WfColour colour;
} Disc;

static void
write_disc (const WfPixelAccess *access, Disc disc)
{
  const WfPoint at = wf_pixel_access_locate (access, disc.at);
  const double radius = disc.radius * access->scale + 0.5;
  const int x0 = (int) CLAMP (at.x - radius, access->x0, access->x1);
  const int x1 = (int) CLAMP (at.x + radius + 1, access->x0, access->x1);
  const int y1 = (int) CLAMP (at.y + radius + 1, access->y0, access->y1);

  for (int y = (int) CLAMP (at.y - radius, access->y0, access->y1); y < y1; y++) {
    guint32 *row = wf_pixel_access_get_row (access, y);

    for (int x = x0; x < x1; x++) {
      const WfPoint out = { x + 0.5 - at.x, y + 0.5 - at.y };
      const double squared = wf_point_dot (out, out);

      if (squared <= (radius - 1) * (radius - 1))
        row[x] = 0xff000000 | disc.colour;
      else if (squared < radius * radius)
        wf_pixel_access_blend (&row[x], disc.colour, (guint32) (256 * (radius - sqrt (squared))));
    }
  }
}

/* All the rims are painted before any disc, so that a dense crowd looks like one shape when zoomed out. */
static void
paint_discs (cairo_t *cr, const GArray *discs)
{
  WfPixelAccess access;
  const gboolean is_direct = wf_pixel_access_begin (&access, cr);

  for (int pass = 0; pass < 2; pass++) {
    WF_ARRAY_FOREACH (const Disc, each, discs) {
      const Disc disc = pass == 0 ? (Disc){ each->at, each->radius + RIM_PX, WF_COLOUR_WHITE } : *each;

      if (is_direct) {
        write_disc (&access, disc);
        continue;
      }
      wf_pen_circle (cr, disc.at, disc.radius);
      wf_pen_set_colour (cr, disc.colour, 1);
      cairo_fill (cr);
    }
  }
  if (is_direct)
    wf_pixel_access_end (&access);
}

static void
add_disc (GArray *discs, const WfScene *scene, WfPoint at, double radius_px, WfColour colour)
{
  const Disc disc = { wf_viewport_to_screen (&scene->viewport, at), radius_px, colour };

  if (wf_scene_shows (scene, disc.at, radius_px + RIM_PX))
    g_array_append_val (discs, disc);
}

static double
get_pixels_per_metre (const WfScene *scene)
{
  return scene->viewport.zoom / wf_floor_get_scale (wf_venue_get_floor (scene->venue, scene->floor));
}

void
wf_paint_crowd (cairo_t *cr, const WfScene *scene, const WfCrowd *crowd)
{
  const double radius = MAX (WF_CROWD_BODY_M / 2 * get_pixels_per_metre (scene), MIN_BODY_RADIUS_PX);
  g_autoptr (GArray) discs = WF_ARRAY_NEW (Disc);
  g_autoptr (GArray) held_up = WF_ARRAY_NEW (Disc);

  for (guint i = 0; i < wf_crowd_get_n_people (crowd); i++) {
    const WfWalker walker = wf_crowd_get_walker (crowd, i);

    if (walker.state == WF_WALKER_NOT_STARTED || walker.floor != scene->floor)
      continue;
    if (walker.state == WF_WALKER_HELD_UP)
      add_disc (held_up, scene, walker.at, radius, WF_COLOUR_HELD_UP);
    else
      add_disc (discs, scene, walker.at, radius,
                walker.state == WF_WALKER_ARRIVED ? WF_COLOUR_ARRIVED : WF_COLOUR_WALKING);
  }

  /* Where the dots are larger than life, those held up must not be hidden by the rest. */
  paint_discs (cr, g_array_append_vals (discs, held_up->data, held_up->len));
}

void
wf_paint_walker (cairo_t *cr, const WfScene *scene, const WfWalker *walker)
{
  const WfPoint at = wf_viewport_to_screen (&scene->viewport, walker->at);

  if (walker->floor == scene->floor && wf_scene_shows (scene, at, 2 * WF_MARKER_RADIUS_PX))
    wf_marks_walker (scene->marks, cr, at, WF_COLOUR_WALKING);
}

static double
get_worst_seconds (const GArray *holdups, guint n_people)
{
  return MAX (WF_ARRAY_LAST (WfHoldup, holdups).person_seconds / n_people, MIN_WORST_S);
}

void
wf_paint_holdups_legend (cairo_t *cr, const WfScene *scene, const GArray *holdups, guint n_people)
{
  if (holdups->len == 0)
    return;

  const char *title = _ ("Mean delay per metre");
  g_autofree char *least = wf_duration_to_text (0);
  g_autofree char *most = wf_duration_to_text (get_worst_seconds (holdups, n_people));
  const WfPoint line = wf_marks_measure_label (scene->marks, title);
  const double bottom = round (scene->viewport.height_px - LEGEND_RISE_PX - LEGEND_PADDING_PX);
  const double left = LEGEND_INSET_PX + LEGEND_PADDING_PX;
  const WfBox inside = { left, bottom - 2 * line.y - LEGEND_RAMP_PX, left + line.x, bottom };
  const gsize n_shades = G_N_ELEMENTS (shades);
  const double swatch = floor ((line.x - 4) / (double) n_shades);

  wf_pen_rounded_box (cr, wf_box_grow (inside, LEGEND_PADDING_PX), 9);
  wf_pen_stroke (cr, WF_COLOUR_INK, 0.25, 2);
  wf_pen_set_colour (cr, WF_COLOUR_WHITE, 1);
  cairo_fill (cr);
  for (gsize i = 0; i < n_shades; i++) {
    cairo_rectangle (cr, left + 2 + swatch * (double) i, round (inside.y0 + line.y), swatch, LEGEND_RAMP_PX);
    wf_pen_set_colour (cr, shades[i], HOLDUP_OPACITY);
    cairo_fill (cr);
  }
  wf_marks_label (scene->marks, cr, (WfPoint){ left, inside.y0 }, title);
  wf_marks_label (scene->marks, cr, (WfPoint){ left, bottom - line.y }, least);
  wf_marks_label (scene->marks, cr,
                  (WfPoint){ inside.x1 - wf_marks_measure_label (scene->marks, most).x, bottom - line.y },
                  most);
}

static WfBox
get_holdups_box (const WfScene *scene, const GArray *holdups)
{
  WfBox box = WF_BOX_EMPTY;

  WF_ARRAY_FOREACH (const WfHoldup, holdup, holdups) {
    for (gsize i = 0; holdup->floor == scene->floor && i < G_N_ELEMENTS (holdup->corners); i++)
      box = wf_box_include (box, wf_viewport_to_screen (&scene->viewport, holdup->corners[i]));
  }
  return box;
}

static void
paint_holdup (cairo_t *cr, const WfScene *scene, const WfHoldup *holdup, WfColour shade)
{
  const double width_px = wf_point_distance (holdup->corners[0], holdup->corners[1]) * scene->viewport.zoom;

  wf_pen_polygon (cr, &scene->viewport, holdup->corners, G_N_ELEMENTS (holdup->corners));
  wf_pen_stroke (cr, shade, 1, MAX (MIN_HOLDUP_WIDTH_PX - width_px, SEAM_PX));
  cairo_fill (cr);
}

void
wf_paint_holdups (cairo_t *cr, const WfScene *scene, const GArray *holdups, guint n_people)
{
  const WfBox box = wf_box_grow (get_holdups_box (scene, holdups), MIN_HOLDUP_WIDTH_PX);
  const WfBox screen = wf_viewport_get_screen (&scene->viewport);
  const gsize n_shades = G_N_ELEMENTS (shades);

  if (!wf_box_overlaps (box, screen))
    return;

  const double worst_s = get_worst_seconds (holdups, n_people);
  const WfPoint corner = { floor (MAX (box.x0, 0)), floor (MAX (box.y0, 0)) };

  /* The shapes are painted opaque and then faded as a group, so that an overlap does not look like a worse
   * delay. */
  cairo_save (cr);
  cairo_rectangle (cr, corner.x, corner.y, ceil (MIN (box.x1, screen.x1) - corner.x),
                   ceil (MIN (box.y1, screen.y1) - corner.y));
  cairo_clip (cr);
  cairo_push_group (cr);
  WF_ARRAY_FOREACH (const WfHoldup, holdup, holdups) {
    const double share = holdup->person_seconds / n_people / worst_s;

    if (holdup->floor == scene->floor)
      paint_holdup (cr, scene, holdup, shades[MIN ((gsize) (share * (double) n_shades), n_shades - 1)]);
  }
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, HOLDUP_OPACITY);
  cairo_restore (cr);
}
