#include "render/plan/wf-redaction.h"

#include "base/wf-array.h"
#include "base/wf-number.h"
#include "render/drawing/wf-pen.h"
#include "venue/model/wf-area.h"
#include "venue/model/wf-query.h"

/* Where no label was read, capitals are taken to be this share of the picture's longer side. */
#define GUESSED_HEIGHT_SHARE 0.0125

/* These are in heights of a capital. */
#define LETTER_WIDTH 0.9
#define GUESSED_MARGIN 2.0
#define AT_MARKER 1.5
#define PATH_WIDTH 0.6

#define MAX_GUESSED_LETTERS 24

/* A less certain label may be a speck, and says nothing of the size of the print. */
#define SURE_CONFIDENCE 0.85

/* A patch is this much wider all round, to hide what resampling has smeared over its edge. */
#define BLEED_PX 1.0

typedef struct {
  WfRing ring; /* Empty if the patch is `box`. */
  WfBox box;
  GArray *spared; /* Of WfArea, of which only the rings count. */
} Patch;

struct WfRedaction {
  const WfVenue *public;
  WfId floor;
  const WfPrintedNames *names;
  double text_height;
  GArray *patches;
  GPtrArray *outlines; /* Of the rooms that were found, which patches borrow. */
};

static void
patch_clear (gpointer patch)
{
  g_array_unref (((Patch *) patch)->spared);
}

static WfRing
get_label_ring (const WfPrintedLabel *label)
{
  return (WfRing){ label->corners, G_N_ELEMENTS (label->corners) };
}

static gboolean
patch_holds (const Patch *patch, WfPoint point)
{
  return wf_box_contains (patch->box, point) && (patch->ring.n == 0 || wf_ring_encloses (patch->ring, point));
}

/* The patch is lent until the next is added. */
static Patch *
add_patch (WfRedaction *self, WfRing ring, WfBox box)
{
  g_array_append_vals (self->patches, &(Patch){ ring, box, WF_ARRAY_NEW (WfArea) }, 1);
  return &WF_ARRAY_LAST (Patch, self->patches);
}

/* A shape that is larger than a private room or area, such as its building, does not make it public. Nor does
 * one that holds the private @marker, which may be NULL. */
static void
spare_shape (Patch *patch, const WfArea *shape, const WfPoint *marker)
{
  if (shape->outline.n > 0 && wf_box_overlaps (patch->box, wf_ring_get_box (shape->outline)) &&
      (patch->ring.n == 0 || wf_area_measure (shape) < fabs (wf_ring_get_signed_size (patch->ring))) &&
      (marker == NULL || !wf_area_holds (shape, *marker, 0)))
    g_array_append_vals (patch->spared, shape, 1);
}

static void
spare_public (const WfRedaction *self, Patch *patch, const WfPoint *marker)
{
  WF_FOREACH (WfPlace, place, self->public, WF_ITEM_PLACE) {
    if (place->floor != self->floor)
      continue;

    const WfPrintedLabel *label = wf_printed_names_lookup (self->names, place->id);

    spare_shape (patch, &(WfArea){ .outline = place->outline }, marker);
    if (label != NULL && (patch->ring.n == 0 || patch_holds (patch, place->at)))
      spare_shape (patch, &(WfArea){ .outline = get_label_ring (label) }, marker);
  }
  WF_FOREACH (WfArea, area, self->public, WF_ITEM_AREA) {
    if (area->floor == self->floor)
      spare_shape (patch, area, marker);
  }
}

static gboolean
holds_public_node (const WfRedaction *self, WfRing ring)
{
  g_autoptr (GArray) nodes = wf_query_list (self->public, WF_ITEM_NODE, self->floor, wf_ring_get_box (ring));

  WF_ARRAY_FOREACH (const WfId, id, nodes) {
    if (wf_ring_encloses (ring, wf_venue_get_node (self->public, *id)->at))
      return TRUE;
  }
  return FALSE;
}

/* A hole is as private as the area round it, unless visitors can walk there. */
static void
cover_area (WfRedaction *self, const WfArea *area)
{
  Patch *patch = add_patch (self, area->outline, wf_ring_get_box (area->outline));

  spare_public (self, patch, NULL);
  for (gsize i = 0; i < area->holes.n; i++) {
    if (holds_public_node (self, area->holes.rings[i]))
      spare_shape (patch, &(WfArea){ .outline = area->holes.rings[i] }, NULL);
  }
}

/* A label at the marker that belongs to no place may be a former name, or a room number. */
static void
cover_labels (WfRedaction *self, const WfPlace *place)
{
  for (guint i = 0; i < self->names->labels->len; i++) {
    const WfPrintedLabel *label = &g_array_index (self->names->labels, WfPrintedLabel, i);
    const WfId owner = g_array_index (self->names->owners, WfId, i);

    if (owner == place->id ||
        (owner == WF_NO_ID && wf_box_distance (label->box, place->at) <= AT_MARKER * label->height))
      add_patch (self, get_label_ring (label), label->box);
  }
}

/* Where the place's name would be if it were printed at its marker. */
static WfBox
guess_label_box (const WfRedaction *self, const WfPlace *place)
{
  const glong n_letters = MIN (g_utf8_strlen (wf_place_get_label (place), -1), MAX_GUESSED_LETTERS);
  const double reach = (double) n_letters * LETTER_WIDTH * self->text_height / 2;

  return wf_box_grow ((WfBox){ place->at.x - reach, place->at.y, place->at.x + reach, place->at.y },
                      GUESSED_MARGIN * self->text_height);
}

static void
cover_room (WfRedaction *self, WfRing outline, const WfPlace *place)
{
  if (outline.n > 0)
    spare_public (self, add_patch (self, outline, wf_ring_get_box (outline)), &place->at);
}

/* A name that was not read may be anywhere in the room that the plan draws round the marker. */
static void
cover_drawn_room (WfRedaction *self, const WfPlace *place, const WfRoomFinder *rooms)
{
  GArray *outline = rooms->dup_outline_at (rooms->data, place->at);
  const WfRing ring = wf_ring_from_array (outline);

  g_ptr_array_add (self->outlines, outline);
  WF_FOREACH (WfPlace, other, self->public, WF_ITEM_PLACE) {
    if (other->floor == self->floor && ring.n > 0 && wf_ring_encloses (ring, other->at))
      return;
  }
  cover_room (self, ring, place);
}

static void
cover_place (WfRedaction *self, const WfPlace *place, const WfRoomFinder *rooms)
{
  cover_room (self, place->outline, place);
  if (place->outline.n == 0 && wf_printed_names_lookup (self->names, place->id) == NULL) {
    cover_drawn_room (self, place, rooms);
    spare_public (self, add_patch (self, (WfRing){ 0 }, guess_label_box (self, place)), &place->at);
  }
  cover_labels (self, place);
}

static double
guess_text_height (const GArray *labels, WfBox picture_box)
{
  g_autoptr (GArray) heights = WF_ARRAY_NEW (double);

  WF_ARRAY_FOREACH (const WfPrintedLabel, label, labels) {
    if (label->confidence >= SURE_CONFIDENCE)
      g_array_append_val (heights, label->height);
  }
  return heights->len > 0
             ? wf_numbers_find_median (heights)
             : GUESSED_HEIGHT_SHARE * MAX (picture_box.x1 - picture_box.x0, picture_box.y1 - picture_box.y0);
}

WfRedaction *
wf_redaction_new (const WfVenue *whole, const WfVenue *public, WfId floor, const WfPrintedNames *names,
                  const WfRoomFinder *rooms, WfBox picture_box)
{
  WfRedaction *self = g_new (WfRedaction, 1);

  *self = (WfRedaction){ public,
                         floor,
                         names,
                         guess_text_height (names->labels, picture_box),
                         WF_ARRAY_NEW (Patch),
                         g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref) };
  g_array_set_clear_func (self->patches, patch_clear);
  WF_FOREACH (WfArea, area, whole, WF_ITEM_AREA) {
    if (area->floor == floor && wf_venue_get_area (public, area->id) == NULL)
      cover_area (self, area);
  }
  WF_FOREACH (WfPlace, place, whole, WF_ITEM_PLACE) {
    if (place->floor == floor && wf_venue_get_place (public, place->id) == NULL)
      cover_place (self, place, rooms);
  }
  if (self->patches->len == 0)
    g_clear_pointer (&self, wf_redaction_free);
  return self;
}

void
wf_redaction_free (WfRedaction *self)
{
  g_array_unref (self->patches);
  g_ptr_array_unref (self->outlines);
  g_free (self);
}

gboolean
wf_redaction_hides (const WfRedaction *self, const WfPrintedLabel *label)
{
  const WfPoint middle = wf_box_centre (label->box);

  WF_ARRAY_FOREACH (const Patch, patch, self->patches) {
    gboolean hides = patch_holds (patch, middle);

    WF_ARRAY_FOREACH (const WfArea, shape, patch->spared)
      hides = hides && !wf_area_holds (shape, middle, 0);
    if (hides)
      return TRUE;
  }
  return FALSE;
}

static void
add_box (cairo_t *cr, const WfViewport *viewport, WfBox box)
{
  WfPoint corners[4];

  wf_box_get_corners (box, corners);
  wf_pen_polygon (cr, viewport, corners, G_N_ELEMENTS (corners));
}

/* Such as the end of the link into a closed room. */
static gboolean
is_dead_end (const WfRedaction *self, WfId node)
{
  return wf_venue_get_degree (self->public, node) == 1 && !wf_venue_is_access (self->public, node);
}

static void
paint_paths (const WfRedaction *self, cairo_t *cr, const WfViewport *viewport, WfBox box)
{
  const double width = PATH_WIDTH * self->text_height;
  g_autoptr (GArray) links =
      wf_query_list (self->public, WF_ITEM_LINK, self->floor, wf_box_grow (box, width));

  WF_ARRAY_FOREACH (const WfId, id, links) {
    const WfLink *link = wf_venue_get_link (self->public, *id);

    if (!is_dead_end (self, link->from) && !is_dead_end (self, link->to))
      wf_pen_segment (cr, viewport, wf_venue_get_node (self->public, link->from)->at,
                      wf_venue_get_node (self->public, link->to)->at);
  }
  wf_pen_stroke (cr, WF_COLOUR_WHITE, 1, width * viewport->zoom);
  cairo_new_path (cr);
}

static void
paint_patch (const WfRedaction *self, cairo_t *cr, const WfViewport *viewport, const Patch *patch)
{
  cairo_save (cr);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  WF_ARRAY_FOREACH (const WfArea, shape, patch->spared) {
    add_box (cr, viewport,
             wf_box_grow (wf_box_union (patch->box, wf_ring_get_box (shape->outline)),
                          2 * BLEED_PX / viewport->zoom));
    wf_pen_area (cr, viewport, shape);
    cairo_clip (cr);
  }
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_WINDING);
  if (patch->ring.n > 0)
    wf_pen_polygon (cr, viewport, patch->ring.points, patch->ring.n);
  else
    add_box (cr, viewport, patch->box);
  wf_pen_stroke (cr, WF_COLOUR_PATCH, 1, 2 * BLEED_PX);
  cairo_fill_preserve (cr);
  cairo_clip (cr);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_DEFAULT);
  paint_paths (self, cr, viewport, patch->box);
  cairo_restore (cr);
}

void
wf_redaction_paint (const WfRedaction *self, cairo_t *cr, const WfViewport *viewport)
{
  WF_ARRAY_FOREACH (const Patch, patch, self->patches)
    paint_patch (self, cr, viewport, patch);
}
