#include "formats/merge/wf-fingerprints.h"

#include "formats/context/wf-origin.h"
#include "formats/context/wf-properties.h"
#include "venue/model/wf-floor.h"

#define STRAIGHT_WITHIN_M 0.02
#define MAX_RUN_LINKS 32
#define FINGERPRINT "%" G_GUINT64_FORMAT

typedef struct {
  const WfImport *import;
  const WfVenue *venue;
  WfImportRecord *record;
  WfFingerprint *nodes; /* By slot. */
} Recorder;

char *
wf_source_id_dup (const char *extra)
{
  static const char *const keys[] = { "osm_id", "gtfs_id", "source_id" };

  for (gsize i = 0; extra != NULL && i < G_N_ELEMENTS (keys); i++) {
    g_autofree char *value = wf_properties_dup (extra, keys[i]);

    if (value != NULL)
      return g_strconcat (keys[i], value, NULL);
  }
  return NULL;
}

gboolean
wf_text_id_is_from_file (const char *text_id)
{
  return !g_str_has_prefix (text_id, WF_IMPORT_NUMBERED_ID_PREFIX);
}

/* Hashes a position in the file's own coordinates, since the scale that an import works out changes with the
 * file's content. */
static WfFingerprint
identify_position (const WfVenue *venue, WfId floor_id, WfPoint at)
{
  const WfFloor *floor = wf_venue_get_floor (venue, floor_id);
  WfPoint steps = wf_point_scale (
      wf_point_add (at, wf_point_scale (floor->offset_m, 1 / wf_floor_get_scale (floor))), 100);

  if (wf_venue_has_origin (venue)) {
    const WfLatLon position =
        wf_earth_from_plane (wf_venue_get_origin (venue), wf_floor_to_metres (floor, at));

    steps = (WfPoint){ position.lon * 1e7, position.lat * 1e7 };
  }
  return wf_fingerprint_make ("%s %.0f %.0f", floor->text_id, round (steps.x) + 0, round (steps.y) + 0);
}

static gboolean
is_laid_out (const Recorder *self, WfId node)
{
  return self->import->laid_out != NULL && wf_item_set_has (self->import->laid_out, WF_ITEM_NODE, node);
}

static WfFingerprint
identify_node (const Recorder *self, const WfNode *node)
{
  if (!is_laid_out (self, node->id))
    return identify_position (self->venue, node->floor, node->at);

  g_autofree char *id = wf_source_id_dup (node->extra);

  return id != NULL ? wf_fingerprint_make ("%s", id) : wf_fingerprint_make ("%d", node->id);
}

static WfFingerprint
get_node (const Recorder *self, WfId node)
{
  return self->nodes[wf_venue_get_slot (self->venue, WF_ITEM_NODE, node)];
}

/* The link of the same way that goes straight on from @link at @node, or NULL. */
static const WfLink *
find_continuation (const Recorder *self, const WfLink *link, const WfNode *node)
{
  const WfNode *before = wf_venue_get_node (self->venue, wf_link_get_other_end (link, node->id));
  const double reach = STRAIGHT_WITHIN_M / wf_floor_get_scale (wf_venue_get_floor (self->venue, node->floor));

  if (node->extra != NULL || link->extra == NULL ||
      wf_venue_get_degree (self->venue, node->id) > MAX_RUN_LINKS)
    return NULL;
  WF_FOREACH_LINK_AT (next, self->venue, node->id) {
    const WfNode *after = wf_venue_get_node (self->venue, wf_link_get_other_end (next, node->id));

    if (next->id != link->id && next->extra == link->extra &&
        wf_segment_distance (before->at, after->at, node->at) <= reach)
      return next;
  }
  return NULL;
}

/* An import splits a way where it ties a place, and a later file may have other places. */
static WfId
find_end_of_run (const Recorder *self, const WfLink *link, WfId node)
{
  for (int i = 0; i < MAX_RUN_LINKS; i++) {
    link = find_continuation (self, link, wf_venue_get_node (self->venue, node));
    if (link == NULL)
      break;
    node = wf_link_get_other_end (link, node);
  }
  return node;
}

static WfFingerprint
identify_span (WfFingerprint a, WfFingerprint b)
{
  return wf_fingerprint_make ("link " FINGERPRINT " " FINGERPRINT, MIN (a, b), MAX (a, b));
}

gboolean
wf_fingerprints_had_link (const WfImportRecord *record, const WfVenue *venue, const WfNode *a,
                          const WfNode *b)
{
  return wf_import_record_has (record, identify_span (identify_position (venue, a->floor, a->at),
                                                      identify_position (venue, b->floor, b->at)));
}

static gboolean
record_span (const Recorder *self, WfId from, WfId to)
{
  return wf_import_record_add (self->record, identify_span (get_node (self, from), get_node (self, to)));
}

static gboolean
record_link (const Recorder *self, const WfLink *link)
{
  const WfId first = find_end_of_run (self, link, link->from);
  const WfId last = find_end_of_run (self, link, link->to);
  const gboolean had_run = (first != link->from || last != link->to) && record_span (self, first, last);

  return record_span (self, link->from, link->to) || had_run;
}

/* Any two of its id, its name and its position make it the same place. */
static gboolean
record_place (const Recorder *self, const WfPlace *place)
{
  const WfFingerprint position = place->access.n > 0 && is_laid_out (self, place->access.ids[0])
                                     ? get_node (self, place->access.ids[0])
                                     : identify_position (self->venue, place->floor, place->at);
  const char *floor = wf_venue_get_floor (self->venue, place->floor)->text_id;
  const char *name = place->name != NULL ? place->name : "";
  gboolean is_known =
      wf_import_record_add (self->record, wf_fingerprint_make ("name " FINGERPRINT " %s", position, name));

  if (wf_text_id_is_from_file (place->text_id)) {
    is_known |= wf_import_record_add (
        self->record, wf_fingerprint_make ("id " FINGERPRINT " %s", position, place->text_id));
    is_known |= wf_import_record_add (self->record,
                                      wf_fingerprint_make ("place %s\n%s\n%s", floor, place->text_id, name));
  }
  return is_known;
}

static gboolean
record_area (const Recorder *self, const WfArea *area)
{
  WfFingerprint corners = 0;

  for (gsize i = 0; i < area->outline.n; i++)
    corners += identify_position (self->venue, area->floor, area->outline.points[i]);
  return wf_import_record_add (self->record, wf_fingerprint_make ("area " FINGERPRINT, corners));
}

WfItemSet *
wf_fingerprints_record (const WfImport *import, WfImportRecord *record)
{
  const WfVenue *venue = import->venue;
  g_autofree WfFingerprint *nodes = g_new (WfFingerprint, wf_venue_get_n_slots (venue, WF_ITEM_NODE) + 1);
  const Recorder self = { import, venue, record, nodes };
  WfItemSet *known = wf_item_set_new ();

  WF_FOREACH (WfNode, node, venue, WF_ITEM_NODE) {
    const WfFingerprint fingerprint = nodes[wf_venue_get_slot (venue, WF_ITEM_NODE, node->id)] =
        identify_node (&self, node);

    /* A node that has links is recorded through them. */
    if ((wf_venue_get_degree (venue, node->id) == 0 || is_laid_out (&self, node->id)) &&
        wf_import_record_add (record, fingerprint))
      wf_item_set_add (known, WF_ITEM_NODE, node->id);
  }
  WF_FOREACH (WfLink, link, venue, WF_ITEM_LINK) {
    if (record_link (&self, link))
      wf_item_set_add (known, WF_ITEM_LINK, link->id);
  }
  WF_FOREACH (WfPlace, place, venue, WF_ITEM_PLACE) {
    if (record_place (&self, place))
      wf_item_set_add (known, WF_ITEM_PLACE, place->id);
  }
  WF_FOREACH (WfArea, area, venue, WF_ITEM_AREA) {
    if (record_area (&self, area))
      wf_item_set_add (known, WF_ITEM_AREA, area->id);
  }
  return known;
}
