#include "formats/meaning/wf-enclosures.h"

#include "base/wf-array.h"

/* Only this many of the largest outlines can be the venue's, which bounds the work on a map of a whole city.
 */
#define MAX_CANDIDATES 64

typedef struct {
  WfPolygon *polygon;
  gboolean may_be_venue, is_named, has_doors, has_entrances, holds_most, is_venue;
} Outline;

/* The outlines that have a corner at a door. */
typedef struct {
  gint64 centimetres[2];
  gboolean is_entrance;
  const Outline *smallest, *largest;
} Door;

struct WfEnclosures {
  GHashTable *doors;
  GPtrArray *outlines; /* Once finished, the largest come first. */
  GArray *places;
  gboolean has_venue;
};

static guint
hash_door (gconstpointer door)
{
  const gint64 *at = ((const Door *) door)->centimetres;

  return (guint) ((guint64) at[0] * 1000003 + (guint64) at[1]);
}

static gboolean
equal_doors (gconstpointer a, gconstpointer b)
{
  return memcmp (((const Door *) a)->centimetres, ((const Door *) b)->centimetres, 2 * sizeof (gint64)) == 0;
}

static Door
make_door (WfPoint at)
{
  return (Door){ { llround (at.x * 100), llround (at.y * 100) } };
}

static Door *
find_door (const WfEnclosures *self, WfPoint at)
{
  const Door wanted = make_door (at);

  return g_hash_table_lookup (self->doors, &wanted);
}

static void
free_outline (gpointer outline)
{
  wf_polygon_free (((Outline *) outline)->polygon);
  g_free (outline);
}

WfEnclosures *
wf_enclosures_new (void)
{
  WfEnclosures *self = g_new0 (WfEnclosures, 1);

  self->doors = g_hash_table_new_full (hash_door, equal_doors, g_free, NULL);
  self->outlines = g_ptr_array_new_with_free_func (free_outline);
  self->places = WF_ARRAY_NEW (WfPoint);
  return self;
}

void
wf_enclosures_free (WfEnclosures *self)
{
  g_hash_table_unref (self->doors);
  g_ptr_array_unref (self->outlines);
  g_array_unref (self->places);
  g_free (self);
}

void
wf_enclosures_add_door (WfEnclosures *self, WfPoint at, const WfMeaning *meaning)
{
  Door door = make_door (at);

  door.is_entrance = meaning->is_entrance && !wf_meaning_is_closed (meaning);
  g_hash_table_add (self->doors, g_memdup2 (&door, sizeof door));
}

static double
get_size (const Outline *outline)
{
  return wf_polygon_get_size (outline->polygon);
}

static void
add_corner (WfEnclosures *self, Outline *outline, WfPoint at)
{
  Door *door = find_door (self, at);

  if (door == NULL)
    return;
  outline->has_doors = TRUE;
  outline->has_entrances |= door->is_entrance;
  if (door->smallest == NULL || get_size (outline) < get_size (door->smallest))
    door->smallest = outline;
  if (door->largest == NULL || get_size (outline) > get_size (door->largest))
    door->largest = outline;
}

void
wf_enclosures_add_outline (WfEnclosures *self, WfPolygon *taken, const WfMeaning *meaning)
{
  Outline *outline =
      g_memdup2 (&(Outline){ taken, meaning->may_be_venue, meaning->is_named }, sizeof (Outline));

  WF_ARRAY_FOREACH (const WfSide, side, taken->sides) {
    add_corner (self, outline, side->a);
    add_corner (self, outline, side->b);
  }
  if (outline->has_doors || outline->may_be_venue)
    g_ptr_array_add (self->outlines, outline);
  else
    free_outline (outline);
}

void
wf_enclosures_add_place (WfEnclosures *self, WfPoint at)
{
  g_array_append_val (self->places, at);
}

static int
compare_largest_first (gconstpointer a, gconstpointer b)
{
  const double first = get_size (*(const Outline *const *) a);
  const double second = get_size (*(const Outline *const *) b);

  return (first < second) - (first > second);
}

/* An outline that is a place itself holds its own middle, so one place is not enough. */
static gboolean
holds_most_places (const WfEnclosures *self, const Outline *outline)
{
  const guint step = 1 + self->places->len / 1000;
  guint n_tried = 0;
  guint n_inside = 0;

  for (guint i = 0; i < self->places->len; i += step, n_tried++)
    n_inside += wf_polygon_holds (outline->polygon, g_array_index (self->places, WfPoint, i)) ? 1 : 0;
  return n_inside > 1 && n_inside > n_tried / 2;
}

static guint
count_candidates (const WfEnclosures *self)
{
  return MIN (self->outlines->len, MAX_CANDIDATES);
}

/* Grounds with no gate on the map leave the venue to the one building in them that holds most places. */
static gboolean
is_within_another (const WfEnclosures *self, guint index)
{
  const Outline *outline = self->outlines->pdata[index];

  for (guint i = 0; i < index; i++) {
    const Outline *other = self->outlines->pdata[i];

    if (other->is_venue && (other->has_doors || !outline->holds_most) &&
        wf_polygon_holds (other->polygon, wf_box_centre (outline->polygon->box)))
      return TRUE;
  }
  return FALSE;
}

void
wf_enclosures_finish (WfEnclosures *self)
{
  g_ptr_array_sort (self->outlines, compare_largest_first);
  for (guint i = 0; i < count_candidates (self); i++) {
    Outline *outline = self->outlines->pdata[i];

    outline->holds_most = holds_most_places (self, outline);
    outline->is_venue = (outline->may_be_venue || outline->holds_most) && !is_within_another (self, i);
    self->has_venue |= outline->is_venue && outline->has_doors;
  }
}

const WfPolygon *
wf_enclosures_find (const WfEnclosures *self, WfPoint door)
{
  const Door *found = find_door (self, door);

  return found != NULL && found->smallest != NULL ? found->smallest->polygon : NULL;
}

static gboolean
is_in_venue (const WfEnclosures *self, WfPoint at)
{
  for (guint i = 0; i < count_candidates (self); i++) {
    const Outline *outline = self->outlines->pdata[i];

    if (outline->is_venue && outline->has_doors && wf_polygon_holds (outline->polygon, at))
      return TRUE;
  }
  return FALSE;
}

WfDoorOwner
wf_enclosures_find_owner (const WfEnclosures *self, WfPoint door, const WfMeaning *meaning)
{
  const Door *found = find_door (self, door);
  const Outline *smallest = found != NULL ? found->smallest : NULL;

  /* Where the map marks the entrances, the other gates are not for visitors. */
  if (smallest != NULL && smallest->is_venue && smallest->has_entrances && !meaning->is_entrance)
    return WF_DOOR_OF_NOTHING;

  /* A shop in the outer wall has its own door to the street. A main entrance may be in a hall's outline too.
   */
  if (smallest != NULL && (smallest->is_venue || (found->largest->is_venue && meaning->is_main_entrance)))
    return WF_DOOR_OF_VENUE;
  if (meaning->is_station_entrance)
    return is_in_venue (self, door) && (smallest == NULL || !found->largest->is_venue) ? WF_DOOR_OF_NOTHING
                                                                                       : WF_DOOR_OF_VENUE;
  if (smallest != NULL)
    return smallest->is_named ? WF_DOOR_OF_PLACE : WF_DOOR_OF_NOTHING;
  return self->has_venue || !meaning->is_entrance ? WF_DOOR_OF_NOTHING : WF_DOOR_OF_VENUE;
}
