#include "formats/osm/wf-osm-tags.h"

#include <glib/gi18n-lib.h>

#define MIN_WIDTH_M 0.1
#define MAX_WIDTH_M 100.0
#define FOOT_ALLOWED "yes designated permissive"
#define OWN_CATEGORY_KEY "wayfinder:category"

typedef struct {
  const char *category;
  const char *key;
  const char *value;
  const char *others; /* Further values; "*" for any. */
} CategoryRule;

static const WfOsmAccess accesses[] = {
  { "private", "private", TRUE },
  { "no", "no-access", TRUE },
  { "permit", "permit", TRUE },
  { "key", "key", TRUE },
  { "staff", "staff", TRUE },
  { "employees", "staff", TRUE },
  { "delivery", "delivery", TRUE },
  { "emergency", "emergency", TRUE },
  { "military", "military", TRUE },
  { "customers", "customers", FALSE },
  { "destination", "destination", FALSE },
};

/* The first that fits is taken, and the first of a category is what an export writes. */
static const CategoryRule category_rules[] = {
  { "toilet", "amenity", "toilets", "" },
  { "toilet", "room", "toilets", "toilet" },
  { "exit", "entrance", "exit", "emergency" },
  { "entrance", "entrance", "yes", "*" },
  { "entrance", "railway", "subway_entrance", "train_station_entrance" },
  { "food", "amenity", "restaurant", "fast_food cafe bar pub ice_cream food_court biergarten" },
  { "first-aid", "amenity", "first_aid", "hospital clinic doctors" },
  { "first-aid", "emergency", "first_aid", "" },
  { "parking", "amenity", "parking", "parking_entrance bicycle_parking" },
  { "shop", "shop", "yes", "*" },
  { "shop", "amenity", "pharmacy", "" },
  { "animal", "attraction", "animal", "" },
  { "ride", "attraction", "amusement_ride", "*" },
  { "ride", "roller_coaster", "track", "station" },
  { "info", "tourism", "information", "" },
  { "transit", "public_transport", "station", "platform" },
  { "transit", "railway", "station", "halt platform tram_stop" },
  { "transit", "highway", "bus_stop", "platform" },
  { "transit", "amenity", "bus_station", "ferry_terminal taxi" },
  { "room", "indoor", "room", "" },
};

const WfOsmAccess *
wf_osm_get_access (const WfOsmElement *element)
{
  const char *value = wf_osm_get (element, wf_osm_get (element, "foot") != NULL ? "foot" : "access");

  for (gsize i = 0; value != NULL && i < G_N_ELEMENTS (accesses); i++) {
    if (g_str_equal (value, accesses[i].value))
      return &accesses[i];
  }
  return NULL;
}

const WfOsmAccess *
wf_osm_find_access (const char *tag)
{
  for (gsize i = 0; i < G_N_ELEMENTS (accesses); i++) {
    if (g_str_equal (tag, accesses[i].tag))
      return &accesses[i];
  }
  return NULL;
}

gboolean
wf_osm_is_lift (const WfOsmElement *element)
{
  return wf_osm_is (element, "highway", "elevator") || wf_osm_is (element, "room", "elevator");
}

gboolean
wf_osm_is_platform (const WfOsmElement *element)
{
  return wf_osm_is (element, "railway", "platform") || wf_osm_is (element, "highway", "platform") ||
         wf_osm_is (element, "public_transport", "platform");
}

gboolean
wf_osm_is_door (const WfOsmElement *node)
{
  return wf_osm_has (node, "entrance") || wf_osm_get (node, "door") != NULL ||
         wf_osm_is (node, "indoor", "door");
}

gboolean
wf_osm_is_path (const WfOsmElement *element)
{
  return (element->type == WF_OSM_WAY || wf_osm_is_multipolygon (element)) &&
         (wf_osm_has (element, "highway") || wf_osm_is_platform (element) || wf_osm_is_lift (element) ||
          wf_osm_is (element, "indoor", "corridor area") || wf_osm_is (element, "man_made", "pier"));
}

const char *
wf_osm_explain_unwalkable (const WfOsmElement *path)
{
  if (wf_osm_is (path, "highway", "proposed planned abandoned razed"))
    return _ ("roads and paths that are not built");
  if (wf_osm_is (path, "foot", FOOT_ALLOWED))
    return NULL;
  if (wf_osm_is (path, "highway", "construction"))
    return _ ("roads and paths under construction");
  if (wf_osm_is (path, "foot", "no") || wf_osm_is (path, "motorroad", "yes") ||
      wf_osm_is (path, "highway", "motorway motorway_link raceway busway bus_guideway"))
    return _ ("roads and paths that are closed to walkers");
  return NULL;
}

gboolean
wf_osm_is_open_ground (const WfOsmElement *path)
{
  return wf_osm_is_multipolygon (path) ||
         (wf_osm_is_closed_way (path) && (wf_osm_has (path, "area") || !wf_osm_has (path, "highway")));
}

double
wf_osm_get_incline (const WfOsmElement *way)
{
  const char *incline = wf_osm_get (way, "incline");

  if (wf_osm_is (way, "incline", "up down"))
    return g_str_equal (incline, "up") ? 1 : -1;
  return incline != NULL ? g_ascii_strtod (incline, NULL) : 0;
}

WfKind
wf_osm_get_kind (const WfOsmElement *path)
{
  if (wf_osm_is_lift (path))
    return WF_KIND_LIFT;
  if (wf_osm_is (path, "highway", "steps"))
    return wf_osm_has (path, "conveying") ? WF_KIND_ESCALATOR : WF_KIND_STAIRS;
  if (wf_osm_has (path, "conveying"))
    return WF_KIND_TRAVELATOR;
  if (wf_osm_has (path, "ramp") ||
      (wf_osm_is (path, "highway", "footway corridor") && wf_osm_get_incline (path) != 0))
    return WF_KIND_RAMP;
  return WF_KIND_WALK;
}

/* On a road or a cycle path, plain `oneway` is for the wheels. */
static gboolean
is_only_for_walkers (const WfOsmElement *path)
{
  return wf_osm_is (path, "highway", "footway path steps corridor elevator") &&
         !wf_osm_is (path, "bicycle", "yes designated");
}

WfOsmDirection
wf_osm_get_direction (const WfOsmElement *path)
{
  const char *key =
      wf_osm_get (path, "oneway:foot") == NULL && is_only_for_walkers (path) ? "oneway" : "oneway:foot";

  if (wf_osm_is (path, key, "no"))
    return WF_OSM_BOTH_WAYS;
  if (wf_osm_is (path, key, "-1 reverse") || wf_osm_is (path, "conveying", "backward"))
    return WF_OSM_BACKWARD;
  if (wf_osm_is (path, key, "yes 1 true") || wf_osm_is (path, "conveying", "forward"))
    return WF_OSM_FORWARD;
  return WF_OSM_BOTH_WAYS;
}

WfStepFree
wf_osm_get_step_free (const WfOsmElement *element)
{
  if (wf_osm_is (element, "wheelchair", "yes designated") || wf_osm_is (element, "ramp:wheelchair", "yes"))
    return WF_STEP_FREE_YES;
  if (wf_osm_is (element, "wheelchair", "no") || wf_osm_is (element, "kerb", "raised") ||
      wf_osm_is (element, "barrier", "stile turnstile full-height_turnstile kissing_gate step"))
    return WF_STEP_FREE_NO;
  return WF_STEP_FREE_BY_KIND;
}

double
wf_osm_get_width (const WfOsmElement *way)
{
  const char *text = wf_osm_get (way, "width");
  char *unit = NULL;

  if (text == NULL)
    return NAN;

  const double width = g_ascii_strtod (text, &unit);
  const gboolean is_metres = *unit == '\0' || g_str_equal (unit + (*unit == ' '), "m");

  return is_metres && width >= MIN_WIDTH_M && width <= MAX_WIDTH_M ? width : NAN;
}

const char *
wf_osm_get_category (const WfOsmElement *element)
{
  static const char *const keys[] = { OWN_CATEGORY_KEY, "amenity", "tourism", "leisure" };
  static const char *const kinds[] = { "office", "historic", "building" };

  for (gsize i = 0; i < G_N_ELEMENTS (category_rules); i++) {
    const CategoryRule *rule = &category_rules[i];

    if (wf_osm_is (element, rule->key, rule->value) || wf_osm_is (element, rule->key, rule->others) ||
        (g_str_equal (rule->others, "*") && wf_osm_has (element, rule->key)))
      return rule->category;
  }
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++) {
    if (wf_osm_has (element, keys[i]) && !wf_osm_is (element, keys[i], "yes"))
      return wf_osm_get (element, keys[i]);
  }
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++) {
    if (wf_osm_has (element, kinds[i]))
      return kinds[i];
  }
  return NULL;
}

WfOsmTag
wf_osm_tag_category (const char *category)
{
  for (gsize i = 0; i < G_N_ELEMENTS (category_rules); i++) {
    if (g_strcmp0 (category, category_rules[i].category) == 0)
      return (WfOsmTag){ category_rules[i].key, category_rules[i].value };
  }
  return (WfOsmTag){ OWN_CATEGORY_KEY, category };
}
